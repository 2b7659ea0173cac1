#include <parlor/lab/duel.hpp>

#include <parlor/classroom/advice.hpp>
#include <parlor/classroom/guest.hpp>

namespace parlor::lab {

Duel::Duel(Interpreter& python, const Examined& program)
    : code_(program.source.code), session_(against(python, program), nowhere_) {}

app::RoShamBoSettings Duel::against(Interpreter& python, const Examined& program) {
    const classroom::GuestHost host{
        [this, &python, program](std::uint64_t seed) {
            return std::make_unique<PythonSeat>(python, program, seed, mishaps_);
        },
        [](const classroom::Breach& breach) { return describe(breach); }};
    app::RoShamBoSettings settings;
    settings.guest = {program.source.file,
                      [host](Random& random) { return makeGuest(host, random.next()); }};
    return settings;
}

Findings Duel::play(Move move) {
    try {
        session_.play(move);
        return {.duel = view()};
    } catch (const InvalidArgumentException&) {
        const classroom::Breach breach = std::exchange(mishaps_, {}).breach.value();
        return {
            problemOf(breach, adviceOn({}, breach, classroom::Dialect::PythonFunction, {}), code_)};
    }
}

app::RoShamBoView Duel::view() const {
    app::RoShamBoView view = viewOf({}, session_);
    view.opponent = "Opponent: your bot";
    view.computer.side = "Your bot";
    if (session_.recent().empty()) {
        view.reason = "Choose a move, or press R, P or S.";
    } else {
        view.computer.description = "Your bot's move: " + view.computer.art;
    }
    return view;
}

} // namespace parlor::lab
