#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "oracle/roller.h"

// People, places and trouble, made up from the tables in data/tables. Every text is whole sentences.
namespace muster::oracle {

struct Person {
  std::string name;
  std::string culture;
  std::string text;
};

struct Site {
  std::string name;
  std::string size;  // of a settlement: hamlet, village, town or city
  std::string text;
};

struct Contract {
  std::string title;
  Person patron;
  std::string task;
  std::string complication;
  int pay = 0;
  int days = 0;
};

// In the words of a scenario's unit keys.
struct Troops {
  std::string name;
  int count = 0;
  std::string type;
  std::string armor;
  std::string training;
};

struct Force {
  std::string name;
  std::string text;
  std::vector<Troops> units;
};

// An empty culture, size or terrain is rolled; an unknown one is an InputError.
std::string invent_name(Roller& roller, std::string_view culture = "");
Person invent_person(Roller& roller, std::string_view culture = "");
Site invent_settlement(Roller& roller, std::string_view size = "");
Site invent_feature(Roller& roller, std::string_view terrain = "");
// The pay is in proportion to the number of soldiers to be hired.
Contract invent_contract(Roller& roller, int soldiers);
// With no count, it is rolled on "Encounter size".
Force invent_force(Roller& roller, std::optional<int> count = {});
std::string invent_rumour(Roller& roller);
std::string invent_camp_event(Roller& roller);
std::string invent_faction_name(Roller& roller);

}  // namespace muster::oracle
