#include "campaign/company/places.h"
#include "campaign/frame/hooks.h"

namespace muster::campaign {

void add_company_hooks(Hooks& hooks) { hooks.renamed.push_back(rename_place); }

}  // namespace muster::campaign
