/// @file
/// The parts that views are made of: finished words and numbers, with nothing left to decide.
#pragma once

#include <parlor/app/links/screen.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace parlor::app {

/// Something that the player can do with a button. One that has keys belongs in a menu too.
struct Command {
    std::string id; ///< Names it to Presenter::run(), and to Cues::focus.
    std::string name;
    std::string menuName; ///< The name with `&` before its access key.
    std::string keys;     ///< Such as `Ctrl+N`.
    bool enabled = true;
    std::optional<bool> pressed = {}; ///< Set if it is a toggle, which says whether it is on.
};

/// The job that a piece of text does, from which a front end chooses its style.
enum class Look : std::uint8_t { Body, Heading, Note, Error, Praise, Hint, Card };

/// A paragraph.
struct Line {
    std::string text;
    Look look = Look::Body;
};

/// One of the answers that a Field offers.
struct Option {
    std::string name;
    std::string meaning = {}; ///< Shown while it is chosen.
};

/// The keys that a phone should offer for a field.
enum class Keyboard : std::uint8_t { Text, Numeric, Decimal };

/// One question of a form: a line of text or, if it has options, a choice.
struct Field {
    std::string id; ///< Names it to Presenter::edit() and choose(), and to Cues::focus.
    std::string caption;
    std::string text = {};
    std::string placeholder = {};
    std::vector<Option> options = {};
    std::size_t chosen = 0;
    int columns = 4;     ///< How many options go side by side.
    bool beside = false; ///< Shares a row with the field before it.
    std::string error = {};
    bool box = false; ///< It takes several lines.
    Keyboard keyboard = Keyboard::Text;
};

/// Text for the player to pass on, and the names of the button for that.
struct Parcel {
    std::string text;
    std::string copy;
    std::string share;  ///< Its name where the system has a way to share.
    std::string copied; ///< What it says once it has copied the text.
};

/// Something that must be answered or closed before play goes on.
struct DialogView {
    int number = 0; ///< Tells it from the dialog before, which may have the same words.
    std::string title;
    std::vector<Line> lines = {};
    std::vector<Field> fields = {};
    std::string note = {};    ///< Goes below the fields.
    std::string accept = {};  ///< Names the button for Presenter::accept(); a notice has none.
    std::string dismiss = {}; ///< Names the button for Presenter::dismiss().
    bool question = false;    ///< The buttons answer yes or no, and their first letters press them.
    bool cautious = false;    ///< The focus starts on the button that dismisses.
    std::optional<Parcel> parcel = {};
};

/// The ids of the commands that have a button in each of the usual places, in order.
struct Buttons {
    std::vector<std::string> bar = {};      ///< Beside the title.
    std::vector<std::string> aids = {};     ///< With a keypad, during play.
    std::vector<std::string> finished = {}; ///< Once the game is over. The last is put forward.
};

/// What every screen shows, besides its own view.
struct Frame {
    std::string title;
    std::string notice; ///< A refusal or a note, which stays until the next move.
    std::vector<Command> commands;
    Buttons buttons;
    std::optional<DialogView> dialog;
};

/// An entry in the menu of screens.
struct Place {
    Screen screen;
    std::string menuName; ///< Has `&` before its access key.
    std::string keys;
    bool listed = true; ///< If not, only its keys lead there.
};

/// What is shown around the present screen. An empty banner is not shown.
struct NavigatorView {
    Screen screen;
    std::string title;
    std::string warning; ///< Says that something is not being saved.
    std::string offer;   ///< Invites the player to a saved game, or to a new day's puzzle.
    std::string accept;  ///< Names the offer's button.
    std::string dismiss; ///< Names the button that closes either banner.
    std::vector<Place> places;
};

/// Text for the player to keep.
struct SavedFile {
    std::string name;
    std::string text;
};

/// What a front end does once after an action, as opposed to what it keeps on show.
struct Cues {
    std::vector<std::string> announcements; ///< For a screen reader to say, in order.
    std::string focus;                      ///< The id of the control that takes the keyboard.
    bool animate = false;                   ///< A move has just been played, and saved.
    std::string clipboard;                  ///< Text to copy.
    std::optional<SavedFile> file;          ///< To be offered for saving.
    std::string options; ///< If not empty, to be kept for Navigator::recall() at the next start.
    std::optional<std::string> language; ///< As Presenter::changeLanguage() was given it.
};

} // namespace parlor::app
