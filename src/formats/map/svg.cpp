#include <iterator>

#include "base/text.h"
#include "formats/data_url.h"
#include "formats/map/artwork.h"
#include "formats/map/scene.h"

namespace muster::formats {
namespace {

constexpr std::size_t most_numbered_hexes = 2'500;
constexpr double svg_margin = 70;
constexpr double svg_heading = 50;
constexpr double legend_row = 30;

std::string xml_text(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    switch (letter) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      default: safe += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
    }
  }
  return safe;
}

std::string svg_stroke(const Stroke& stroke) {
  std::string svg = fmt::format(R"(<path d="{}" fill="{}")", stroke.path, stroke.fill.empty() ? "none" : stroke.fill);
  if (!stroke.stroke.empty()) svg += fmt::format(R"( stroke="{}" stroke-width="{}")", stroke.stroke, stroke.width);
  if (stroke.dash > 0) svg += fmt::format(R"( stroke-dasharray="{}")", stroke.dash);
  if (stroke.at.x != 0 || stroke.at.y != 0 || stroke.scale != 1) {
    svg += fmt::format(R"svg( transform="translate({} {}) scale({})")svg", stroke.at.x, stroke.at.y, stroke.scale);
  }
  return svg + "/>";
}

class SvgDrawing {
 public:
  explicit SvgDrawing(const Scene& scene) : scene_(scene), art_(scene.chart, scene.pointed, scene.reveal) {}

  MapSvg draw() {
    gather();
    if (scene_.backdrop) draw_backdrop(*scene_.backdrop);
    for (const auto& [hex, look] : hexes_) {
      if (!scene_.backdrop && !art_.looks()[look].colour.empty()) use(fmt::format("ground{}", look), centre(hex));
    }
    for (const MapShade& shade : scene_.shades) draw_shade(shade);
    for (const auto& [hex, look] : hexes_) use(fmt::format("look{}", look), centre(hex));
    if (hexes_.size() <= most_numbered_hexes && (!scene_.backdrop || scene_.backdrop->gridded)) draw_numbers();
    for (const MapToken& token : scene_.tokens) draw_way(token.trail, token.hostile ? "#9e2a22" : "#27508c", "1 9");
    draw_way(scene_.route, "#b4530a", "none");
    draw_names();
    return frame();
  }

 private:
  bool in_view(Hex hex) const { return !scene_.window || scene_.window->contains(hex); }
  Point centre(Hex hex) const { return world::centre_of(hex, scene_.pointed); }

  void gather() {
    scene_.chart.each([&](Hex hex, const world::Ground& ground) {
      if (const int look = in_view(hex) ? art_.look_of(hex, ground) : 0; look != 0) hexes_.emplace_back(hex, look);
    });
    if (hexes_.empty()) throw InputError("there is nothing on the map to draw", "Explore, paint or import some of it.");
    if (!scene_.reveal && !scene_.backdrop) {
      for (const Hex hex : art_.fringe()) {
        if (in_view(hex)) hexes_.emplace_back(hex, art_.mist_look(hex));
      }
    }
    least_ = most_ = centre(hexes_.front().first);
    const auto include = [&](Hex hex) {
      const Point point = centre(hex);
      least_ = {std::min(least_.x, point.x), std::min(least_.y, point.y)};
      most_ = {std::max(most_.x, point.x), std::max(most_.y, point.y)};
    };
    for (const auto& [hex, look] : hexes_) include(hex);
    for (const MapToken& token : scene_.tokens) {
      if (in_view(token.hex)) include(token.hex);
    }
  }

  void use(std::string_view id, Point at) {
    fmt::format_to(std::back_inserter(body_), "<use xlink:href=\"#{}\" x=\"{:.1f}\" y=\"{:.1f}\"/>\n", id, at.x, at.y);
  }

  // Without the unknown, the picture shows only through the hexes that the company knows.
  void draw_backdrop(const Backdrop& backdrop) {
    if (scene_.reveal && scene_.window) {
      least_ = centre(scene_.window->least);
      most_ = centre(scene_.window->most);
    } else if (scene_.reveal) {
      least_ = backdrop.least;
      most_ = backdrop.most;
    } else {
      body_ += "<clipPath id=\"known\">";
      for (const auto& [hex, look] : hexes_) use("hex", centre(hex));
      body_ += "</clipPath>";
    }
    body_ += scene_.reveal ? "<g>" : R"svg(<g clip-path="url(#known)">)svg";
    for (const Backdrop::Tile& tile : backdrop.tiles) {
      const auto touches = [&](const auto& drawn) {
        const Point at = centre(drawn.first);
        constexpr double reach = world::hex_radius;
        return at.x + reach > tile.least.x && at.x - reach < tile.most.x && at.y + reach > tile.least.y &&
               at.y - reach < tile.most.y;
      };
      if (!scene_.reveal && std::ranges::none_of(hexes_, touches)) continue;
      // A little too large, so that no seam shows.
      const double lap = (backdrop.most.x - backdrop.least.x) / 4000;
      body_ += fmt::format(
          R"(<image x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" preserveAspectRatio="none" xlink:href="{}"/>)",
          tile.least.x, tile.least.y, tile.most.x - tile.least.x + lap, tile.most.y - tile.least.y + lap,
          data_url("image/jpeg", tile.jpeg));
    }
    body_ += "</g>\n";
  }

  void draw_shade(const MapShade& shade) {
    std::string frontier;
    body_ += fmt::format(R"(<g fill="{}" fill-opacity=".16">)", shade.colour);
    for (const Hex hex : shade.hexes) {
      if (!in_view(hex)) continue;
      use("hex", centre(hex));
      for (int side = 0; side < 6; ++side) {
        if (std::ranges::binary_search(shade.hexes, neighbours(hex)[side])) continue;
        frontier += side_path(centre(hex), side, world::hex_radius - 2, scene_.pointed);
      }
    }
    body_ +=
        fmt::format("</g><path d=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"4\"/>\n", frontier, shade.colour);
  }

  void draw_numbers() {
    body_ += R"(<g font-size="8" font-family="sans-serif" fill="#3a2d20" fill-opacity=".55">)";
    for (const auto& [hex, look] : hexes_) {
      if (art_.looks()[look].colour.empty()) continue;
      body_ +=
          fmt::format(R"(<text x="{:.1f}" y="{:.1f}">{}</text>)", centre(hex).x, centre(hex).y - 34, hex_name(hex));
    }
    body_ += "</g>\n";
  }

  void draw_way(const std::vector<Hex>& way, std::string_view colour, std::string_view dashes) {
    if (way.size() < 2) return;
    body_ += "<polyline points=\"";
    for (const Hex hex : way) body_ += fmt::format("{:.1f},{:.1f} ", centre(hex).x, centre(hex).y);
    body_ +=
        fmt::format("\" fill=\"none\" stroke=\"{}\" stroke-width=\"4\" stroke-dasharray=\"{}\"/>\n", colour, dashes);
  }

  // Twice over, the first time as a halo, because not every viewer knows paint-order.
  void draw_name(std::string_view name, Point at, std::string_view colour) {
    const std::string text = fmt::format(R"(x="{:.1f}" y="{:.1f}">{}</text>)", at.x, at.y, xml_text(name));
    names_ += fmt::format("<text stroke=\"#f6efdc\" stroke-width=\"4\" {0}<text fill=\"{1}\" {0}\n", text, colour);
  }

  void draw_names() {
    std::map<Hex, int> below;
    for (const MapLabel& label : scene_.labels) {
      if (!in_view(label.hex)) continue;
      if (label.pin) {
        use(art_.symbol("pin"), *label.pin);
        draw_name(label.text, {label.pin->x, label.pin->y + 15}, "#2c2218");
        continue;
      }
      draw_name(label.text, {centre(label.hex).x, centre(label.hex).y + 33 + 16 * below[label.hex]++}, "#2c2218");
    }
    std::map<Hex, int> above;
    for (const MapToken& token : scene_.tokens) {
      if (!in_view(token.hex)) continue;
      const int earlier = above[token.hex]++;
      const Point at{centre(token.hex).x - 24 + 16 * earlier, centre(token.hex).y - 24};
      use(art_.symbol(token.hostile ? "force" : "party"), at);
      draw_name(token.name, {centre(token.hex).x, at.y - 23 - 16 * earlier}, token.hostile ? "#8a211a" : "#1f4073");
    }
    body_ += fmt::format("<g font-size=\"14\" font-weight=\"bold\">{}</g>\n", names_);
  }

  std::string definitions() const {
    const std::string outline = hex_outline(scene_.pointed);
    std::string svg = fmt::format("<path id=\"hex\" d=\"{}\"/>\n", outline);
    for (const auto& [name, strokes] : art_.stamps()) {
      svg += fmt::format("<g id=\"{}\">", name);
      for (const Stroke& stroke : strokes) svg += svg_stroke(stroke);
      svg += "</g>\n";
    }
    for (std::size_t index = 1; index < art_.looks().size(); ++index) {
      const Look& look = art_.looks()[index];
      if (!look.colour.empty()) {
        svg += fmt::format(R"(<path id="ground{}" d="{}" fill="{}" stroke="#6b5b3e" stroke-opacity=".3"/>)", index,
                           outline, look.colour);
      }
      svg += fmt::format("<g id=\"look{}\">", index);
      for (const auto* names : {&look.land, &look.marks}) {
        if (scene_.backdrop && names == &look.land) continue;
        for (const std::string& name : *names) svg += fmt::format("<use xlink:href=\"#{}\"/>", name);
      }
      svg += "</g>\n";
    }
    return svg;
  }

  MapSvg frame() const {
    const double heading = scene_.title.empty() ? 0 : svg_heading;
    const Point corner{least_.x - svg_margin, least_.y - svg_margin - heading};
    MapSvg svg{.width = most_.x - least_.x + 2 * svg_margin,
               .height = most_.y - least_.y + 2 * svg_margin + heading + legend_row * scene_.shades.size(),
               .hexes = hexes_.size()};
    svg.text = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{2:.0f}" )"
        R"(height="{3:.0f}" viewBox="{0:.0f} {1:.0f} {2:.0f} {3:.0f}" stroke-linecap="round" stroke-linejoin="round" )"
        R"(font-family="Georgia, 'DejaVu Serif', serif" text-anchor="middle">)"
        "\n<title>{4}</title>\n<defs>\n{5}</defs>\n"
        R"(<rect x="{0:.0f}" y="{1:.0f}" width="{2:.0f}" height="{3:.0f}" fill="{6}"/>)"
        "\n{7}"
        R"(<text x="{8:.0f}" y="{9:.0f}" font-size="26" fill="#3a2d20">{4}</text>)",
        corner.x, corner.y, svg.width, svg.height, xml_text(scene_.title), definitions(), Artwork::fog_colour(), body_,
        corner.x + svg.width / 2, corner.y + svg_heading);
    double row = most_.y + svg_margin;
    for (const MapShade& shade : scene_.shades) {
      svg.text += fmt::format(R"(<rect x="{:.0f}" y="{:.0f}" width="18" height="18" fill="{}"/>)"
                              R"(<text x="{:.0f}" y="{:.0f}" font-size="16" text-anchor="start">{}</text>)",
                              corner.x + 24, row - 8, shade.colour, corner.x + 50, row + 7, xml_text(shade.holder));
      row += legend_row;
    }
    svg.text += "\n</svg>\n";
    return svg;
  }

  const Scene& scene_;
  Artwork art_;
  std::vector<std::pair<Hex, int>> hexes_;
  Point least_;
  Point most_;
  std::string body_;
  std::string names_;
};

}  // namespace

MapSvg draw_svg(const Scene& scene) { return SvgDrawing(scene).draw(); }

}  // namespace muster::formats
