#include <parlor/app/home/about.hpp>

namespace parlor::app {

std::string_view version() { return PARLOR_VERSION; }

std::string about(const text::Language& tr) {
    return tr(
        "Version {version}\n\nThree guessing games: one you can solve, one you can outwit, and one "
        "you cannot beat. All the money is play money.\n\nFree software under the MIT licence.",
        {{"version", version()}});
}

} // namespace parlor::app
