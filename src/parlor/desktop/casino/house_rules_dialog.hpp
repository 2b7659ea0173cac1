/// @file
/// The dialog that sets the wheel and the payout.
#pragma once

#include <parlor/casino/house_rules.hpp>

#include <QWidget>

#include <functional>

namespace parlor::desktop {

/// Opens the dialog.
/// @param parent A widget in the window that it covers.
/// @param now The rules to start from.
/// @param note What accepting will do.
/// @param apply Takes the new rules, if the user accepts them.
void askHouseRules(QWidget* parent, const HouseRules& now, const QString& note,
                   const std::function<void(const HouseRules&)>& apply);

/// @param rules Any house rules.
/// @return Them in a sentence.
QString describeRules(const HouseRules& rules);

} // namespace parlor::desktop
