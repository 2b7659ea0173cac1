/// @file
/// Asking which file to read or write.
#pragma once

#include <functional>
#include <optional>
#include <string>

class QWidget;

namespace parlor::desktop {

/// Asks where to save a file, if it is given a name to suggest, and else which file to open. `use`
/// has the path once the dialog has closed, and is not called if the user cancels.
void chooseFile(QWidget* parent, const std::string& title,
                const std::optional<std::string>& suggestion,
                const std::function<void(const std::string&)>& use);

} // namespace parlor::desktop
