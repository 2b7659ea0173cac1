#pragma once

#include <map>
#include <string>

namespace parlor::test {

/// Each parser's target, by the name of its folder of inputs. A target throws if it finds a fault.
const std::map<std::string, void (*)(const std::string&)>& fuzzTargets();

} // namespace parlor::test
