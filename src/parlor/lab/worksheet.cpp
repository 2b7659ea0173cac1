/// @file
/// Taking the hints out of a handout, and the commands out of a skeleton.
#include <parlor/lab/worksheet.hpp>

#include <parlor/classroom/assignments/handout.hpp>

namespace parlor::lab {
namespace {

/// Cuts out the text from one mark through another, and gives what was between them.
std::string cutOut(std::string& text, std::string_view from, std::string_view through) {
    const std::size_t start = text.find(from);
    const std::size_t end = text.find(through, start + from.size());
    std::string between = text.substr(start + from.size(), end - start - from.size());
    text.erase(start, end + through.size() - start);
    return between;
}

} // namespace

Worksheet worksheetOf(const classroom::Assignment& assignment) {
    Worksheet sheet{
        labHandoutOf(assignment), {}, skeletonOf(assignment, classroom::Dialect::Python).second};
    constexpr std::string_view item = "<li>";
    std::string hints = cutOut(sheet.handout, "<h3>Hints</h3>\n<ol>\n<li>", "</ol>").append(item);
    for (std::size_t end = hints.find(item); end != std::string::npos; end = hints.find(item)) {
        sheet.hints.push_back(hints.substr(0, end));
        hints.erase(0, end + item.size());
    }
    // In the lab, only the assignment's title is above these headings.
    for (std::size_t at = 0; (at = sheet.handout.find("h3>", at)) != std::string::npos;) {
        sheet.handout[++at] = '2';
    }
    if (assignment.grades.empty()) {
        cutOut(sheet.skeleton, "\n\nCheck it:", "\n");
    } else {
        sheet.skeleton.erase(sheet.skeleton.find("\n\nif __name__"));
    }
    return sheet;
}

} // namespace parlor::lab
