#include <parlor/app/saving/trials.hpp>

namespace parlor::app {

int nextTrial(const ListView& trials) {
    return std::ranges::find(trials.items.begin(), trials.items.end() - 1, false, &ListItem::done)
        ->number;
}

ListView trialsOf(const text::Language& tr, const Trials& trials,
                  const records::Standings& standings) {
    ListView view{nameOf(trials.kind), {}, tr(trials.intro), {}};
    for (int number = 1; number <= trials.count; ++number) {
        const auto found = standings.find({trials.series, std::string(trials.variantOf(number))});
        const auto standing = found == standings.end() ? records::Standing() : found->second;
        ListItem& trial = view.items.emplace_back(trials.itemOf(tr, number, standing));
        trial.next = !trial.done && view.done() == number - 1;
        if (standing.unfinished != 0) {
            trial.state = tr("Continue");
            trial.result = 0;
        } else if (trial.next && trial.state.empty()) {
            trial.state = tr("Play");
        }
        trial.description = text::joined({trial.line, trial.state});
    }
    Message progress = trials.progress;
    progress.arguments = {{"done", view.done()}, {"all", view.items.size()}};
    view.summary = tr(progress);
    return view;
}

ChosenTrial chooseTrial(const Trials& trials, int number, records::Standings standings) {
    const int chosen = number == 0 ? nextTrial(trialsOf({}, trials, standings)) : number;
    return {chosen, standings[{trials.series, std::string(trials.variantOf(chosen))}].unfinished};
}

std::string explainSeeded(const text::Language& tr) {
    return tr("This game has a chosen seed, so it is only practice.");
}

} // namespace parlor::app
