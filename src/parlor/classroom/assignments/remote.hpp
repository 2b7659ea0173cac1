/// @file
/// Using a student's class or program from here, through its language's driver.
///
/// Each line is fields with tabs between, and a line end within a field is a vertical tab. A
/// request to a class is the object's slot, a member's name or `new`, and the arguments. A request
/// to a program is what is typed. A reply is a word for what happened, all that was printed
/// meanwhile, and any values. A constant of an enum has a dot before it.
///
///     0  guess  i2  i7  i9      →     ok     (nothing)              Fermi  Pico  Nano
///     Donna                     →     asks   How much money is…
#pragma once

#include <parlor/classroom/marksheet.hpp>
#include <parlor/roshambo/move.hpp>

namespace parlor::classroom {

/// What a driver says.
struct Reply {
    /// The last is for a driver that crashed or hung, and so lost its objects.
    enum class Kind : std::uint8_t { Ok, Threw, Missing, Asks, Ended, Flooded, Broke };

    Kind kind = Kind::Broke;
    std::string printed = {};
    std::vector<std::string> values = {}; ///< For an exception or a break, what went wrong.
};

/// Reads a driver's line; any other line is a Breach.
Reply readReply(std::string_view line);

/// Ends a test that has failed.
struct Slip {
    std::string evidence;
    std::string hint = {};
};

/// The conversation with one driver.
class Remote {
public:
    /// The seat must outlive this.
    Remote(Seat& seat, Dialect dialect) : seat_(seat), dialect_(dialect) {}

    /// Sends a request, and waits for its reply.
    Reply ask(const std::string& request);

    /// Ends the program, so that the next request starts it afresh.
    void leave() { seat_.leave(); }

    /// A member's name in the style of the student's language: `is_winner` for `isWinner`.
    [[nodiscard]] std::string spelled(std::string_view member) const;

    /// The same for a constant: `USER_WIN` for `UserWin`.
    [[nodiscard]] std::string constant(std::string_view name) const;

    /// The student's language.
    [[nodiscard]] Dialect dialect() const { return dialect_; }

    std::optional<Slip> printing; ///< The first call that printed anything.

private:
    Seat& seat_;
    Dialect dialect_;
    int hangs_ = 0;
};

/// One argument of a call.
struct Given {
    /// A whole number.
    Given(int number) : field('i' + std::to_string(number)) {}
    /// A word, or the language's null.
    Given(const char* word) : field(word == nullptr ? "n" : std::string("s") + word) {}
    /// A constant of the student's own enum.
    Given(Move move);

    std::string field;
};

using Givens = std::vector<Given>;

/// An object of the student's class. Whatever goes wrong with a call is thrown as a Slip.
class Object {
public:
    /// Makes it. Two can be alive at once, in slots 0 and 1.
    Object(Remote& remote, std::string className, const Givens& givens = {}, int slot = 0);

    /// Calls a member, and gives what it returned.
    std::vector<std::string> call(const std::string& member, const Givens& givens = {});

    /// The same for a member that must return one value.
    std::string value(const std::string& member, const Givens& givens = {});

    /// Whether a call throws. A constructor is the member `new`.
    bool refuses(const std::string& member, const Givens& givens);

    /// Whether the class has a member that takes no arguments.
    bool has(const std::string& member);

    /// A call as the student would write it.
    [[nodiscard]] std::string shown(const std::string& member, const Givens& givens = {}) const;

private:
    /// Makes a call, and gives its reply unless the member is missing or the driver has gone.
    Reply attempt(const std::string& member, const Givens& givens);

    Remote& remote_;
    std::string className_;
    int slot_;
};

/// A name as it is in any style of capitals and underscores.
std::string plainName(std::string_view name);

/// A test of a class, which passes unless it throws a Slip.
struct ClassTest {
    Test test;
    void (*run)(Remote&);
};

/// Runs some tests in order. If the first fails, the class is too unfinished for the others.
std::vector<Test> runTests(const std::vector<ClassTest>& tests, Remote& remote);

/// The test that no call so far has printed anything.
void requireSilence(Remote& remote);

} // namespace parlor::classroom
