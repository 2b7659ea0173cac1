/// @file
/// Unlike JSON, CBOR carries a bot's bytes even if they are not text, and a number that is none.
#include <parlor/arena/transport.hpp>

#include <parlor/classroom/league.hpp>
#include <parlor/classroom/marksheet.hpp>
#include <parlor/hand_in/build.hpp>

#include <nlohmann/json.hpp>

/// @cond
namespace parlor::classroom {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Breach, fault, output, status, errors, first, busy)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Place, rival, game, turn)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Forfeit, breach, places, games)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Estimate, mean, error)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pairing, score, lead, decided, forfeits, opening, leads)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Account, what, where, errors, advice)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Plot, label, value, figure, bad)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Replay, title, caption, rival, picture, confession, firstThrow,
                                   pairs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Test, name, outOf, extra, passed, evidence, hint)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Result, tests, games, score, figures, numbers, json, play,
                                   verdict, nextStep, warning, ranksLast, plots, replay, details,
                                   remark, forfeits)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reception, status, detail, dialect, chosen)
} // namespace parlor::classroom

namespace parlor::process {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Launch, command, variables, folder, startIn, inPlace, confined,
                                   readable)
} // namespace parlor::process

namespace parlor::hand_in {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Build, reception, launch)
} // namespace parlor::hand_in
/// @endcond

namespace parlor::arena {

template <typename Value> std::string encode(const Value& value) {
    std::string bytes;
    nlohmann::json::to_cbor(value, bytes);
    return bytes;
}

template <typename Value> Value decode(const std::string& bytes) {
    return nlohmann::json::from_cbor(bytes).get<Value>();
}

/// @cond
template std::string encode(const hand_in::Build&);
template std::string encode(const classroom::Result&);
template std::string encode(const classroom::Pairing&);
template hand_in::Build decode(const std::string&);
template classroom::Result decode(const std::string&);
template classroom::Pairing decode(const std::string&);
/// @endcond

} // namespace parlor::arena
