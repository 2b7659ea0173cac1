#include <parlor/casino/odds/ledger.hpp>

#include <parlor/casino/odds/plan.hpp>

namespace parlor::casino::odds {

void Ledger::note(const Table& table) {
    constexpr std::size_t mostEntries = 500;
    const Entry last = entries_.back();
    if (entries_.size() > mostEntries) {
        stride_ *= 2;
        std::erase_if(entries_, [this](const Entry& entry) { return entry.spins % stride_ != 0; });
    } else if (last.spins % stride_ != 0) {
        entries_.pop_back();
    }
    entries_.push_back(
        {last.spins + 1, table.net(),
         last.expectedCents -
             houseEdge(table.rules()) * static_cast<double>(table.lastSpin().wager.cents())});
}

} // namespace parlor::casino::odds
