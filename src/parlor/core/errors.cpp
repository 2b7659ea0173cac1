#include <parlor/core/errors.hpp>

#include <string>

namespace parlor {

int requireRange(const char* what, int value, int lowest, int highest) {
    if (value < lowest || value > highest) {
        throw InvalidArgumentException(std::string(what) + " must be from " +
                                       std::to_string(lowest) + " to " + std::to_string(highest) +
                                       ", not " + std::to_string(value) + ".");
    }
    return value;
}

} // namespace parlor
