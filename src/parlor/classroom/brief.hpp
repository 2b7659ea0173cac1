/// @file
/// What a student was asked to write.
#pragma once

#include <parlor/records/record.hpp>

namespace parlor::classroom {

/// It decides which of a student's files is run, and through which driver.
struct Brief {
    /// A bot speaks for itself. The other two are put behind a driver, which speaks for them.
    enum class Form : std::uint8_t { Bot, Class, Dialogue };

    records::GameKind game = records::GameKind::RoShamBo;
    Form form = Form::Bot;
    std::string className = {}; ///< For a class.
};

} // namespace parlor::classroom
