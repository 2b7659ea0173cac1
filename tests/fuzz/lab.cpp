#include "targets.hpp"

#include "lab/support.hpp"

namespace parlor::test {

void fuzzWorkbook(const std::string& text) {
    MemoryShelf shelf;
    shelf.kept = {{"parlor.lab.three-minds.tries", text}, {"parlor.lab.three-minds.hints", text}};
    LabTab tab(shelf);
    tab.check("mine", 100);
    tab.bench().press("hint");
    tab.whole.follow({});
    tab.whole.look();
    require(LabTab(shelf).editor == "mine");
}

void fuzzResponse(const std::string& text) {
    if (const auto breach = lab::breachIn(lab::readResponse(text))) {
        const lab::Problem problem = lab::problemOf(*breach, "", text);
        requirePrintable(problem.heading + problem.traceback);
        require(problem.line >= 0 && !problem.heading.empty());
    }
}

} // namespace parlor::test
