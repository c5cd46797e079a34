#include "formats/annals/markdown.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace muster {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

std::string rendered(std::string_view markdown) {
  const auto write_link = [](const campaign::Link& link) {
    return "{" + formats::html_escaped(link.page) + ":" + formats::html_escaped(link.shown()) + "}";
  };
  return formats::markdown_html(markdown, write_link, 3);
}

std::string repeated(std::string_view piece, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += piece;
  return text;
}

TEST(Links, AreFoundWithTheirLabels) {
  const auto links = campaign::find_links("[[[ Ana ]]] met [[Old Mill|the mill]], [[]] [[a\nb]] [[open");
  ASSERT_EQ(links.size(), 2U);
  EXPECT_EQ(links[0].page, "Ana");
  EXPECT_EQ(links[1].page, "Old Mill");
  EXPECT_EQ(links[1].shown(), "the mill");
}

TEST(Links, NameOnePageInAnyCaseOrAccent) {
  EXPECT_THAT(campaign::linked_keys("[[Vălenii]] [[VALENII]] [[Braşov]] [[Brașov|there]]"),
              ::testing::ElementsAre("brasov", "valenii"));
}

TEST(Links, FollowARenameAndKeepTheirLabels) {
  EXPECT_EQ(campaign::with_links_renamed("[[ana]], [[Ana|she]], [[Anabel]], Ana", "Ana", "Dame Ana"),
            "[[Dame Ana]], [[Dame Ana|she]], [[Anabel]], Ana");
}

TEST(Links, CanBeMadeOfAnyName) {
  const std::string link = campaign::link_to("A|B]] [[C\nD");
  const auto links = campaign::find_links(link);
  ASSERT_EQ(links.size(), 1U);
  EXPECT_EQ(links[0].page, "A/B)) ((C D");
}

TEST(Markdown, SetsLinksInRunningTextAndTables) {
  EXPECT_EQ(rendered("*[[a*b*c]]* rode"), "<p><em>{a*b*c:a*b*c}</em> rode</p>\n");
  EXPECT_THAT(rendered("| a | b |\n|---|---|\n| [[Ana|she]] | [[Ana\\|her]] |"),
              HasSubstr("<td>{Ana:she}</td>\n<td>{Ana:her}</td>"));
}

TEST(Markdown, LeavesLinksInCodeAndAttributesAsTyped) {
  EXPECT_EQ(rendered("`[[Ana]]`"), "<p><code>[[Ana]]</code></p>\n");
  EXPECT_EQ(rendered("```[[Ana]]\n[[Ana]]\n```"), "<pre><code>[[Ana]]\n</code></pre>\n");
  EXPECT_EQ(rendered("[x](/a \"[[Ana]]\")"), "<p><a href=\"/a\" title=\"[[Ana]]\">x</a></p>\n");
}

TEST(Markdown, ShowsRawHtmlAsTyped) {
  EXPECT_EQ(rendered("a <img src=x onerror=y> b"), "<p>a &lt;img src=x onerror=y&gt; b</p>\n");
  EXPECT_EQ(rendered("<script>\nx\n</script>"), "<p>&lt;script&gt;<br />\nx<br />\n&lt;/script&gt;</p>\n");
  EXPECT_THAT(rendered("| a |\n|---|\n| <b> |"), HasSubstr("<td>&lt;b&gt;</td>"));
}

TEST(Markdown, RunsAndLoadsNothing) {
  EXPECT_THAT(rendered("[x](javascript:alert(1))"), Not(HasSubstr("javascript")));
  EXPECT_EQ(rendered("![a *map*](m.png)"), "<p><a href=\"m.png\">a <em>map</em></a></p>\n");
}

TEST(Markdown, PutsHeadingsBelowThePages) { EXPECT_EQ(rendered("# A\n##### B"), "<h3>A</h3>\n<h6>B</h6>\n"); }

TEST(Markdown, DoesNotMultiplyItsInput) {
  const std::string table = repeated("|a", 5000) + "\n" + repeated("|-", 5000) + "\n" + repeated("x\n", 5000);
  const std::string definitions = "[a]: " + repeated("x", 40'000) + "\n\n" + repeated("[a] ", 10'000);
  for (const std::string& text : {table, definitions}) EXPECT_LT(rendered(text).size(), 5 * text.size());
}

TEST(Markdown, EscapedTextReadsBackAsItWas) {
  const std::string_view typed = "# *a* _b_ `c` [d](e) <f> &amp; ~~g~~ \\";
  EXPECT_EQ(rendered(formats::markdown_escaped(typed)), "<p>" + formats::html_escaped(typed) + "</p>\n");
}

}  // namespace
}  // namespace muster
