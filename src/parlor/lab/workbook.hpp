/// @file
/// A student's work on one assignment, as the browser keeps it.
#pragma once

#include <parlor/classroom/assignments/assignment.hpp>

namespace parlor::lab {

/// Texts by their keys, which every tab shares. It answers at once.
class Shelf {
public:
    /// Lets a shelf be destroyed through this interface.
    virtual ~Shelf() = default;

    /// The text under a key; nothing if there is none, or the browser forbids storage.
    virtual std::optional<std::string> get(const std::string& key) = 0;

    /// Puts a text under a key, and says whether the browser kept it.
    virtual bool put(const std::string& key, const std::string& text) = 0;
};

/// One version of the code: checked, or else set aside when other code took its place.
struct Try {
    int number = 0; ///< From 1.
    std::string code;
    std::optional<double> points = {}; ///< Nothing if it was only set aside.
    double score = 0;
    std::vector<std::vector<int>> games = {}; ///< As in a classroom::Scores.
};

/// Reads one line of the kept tries; nothing if it is damaged, or of a kind that is not known.
std::optional<Try> readTry(std::string_view line);

/// The code, its earlier tries and the hints that were asked for.
///
/// Another tab may write at any time, so everything is read again before it is changed. Code is
/// never simply overwritten: if it is not what this tab last saw, it is set aside among the
/// tries.
class Workbook {
public:
    /// How many tries are kept. The best is never the one to go.
    static constexpr std::size_t mostTries = 30;

    /// Opens what is kept, or else the skeleton. The shelf must outlive it.
    Workbook(Shelf& shelf, const classroom::Assignment& assignment, std::string skeleton);

    /// The code as it is in this tab.
    [[nodiscard]] const std::string& code() const { return code_; }

    /// From the oldest.
    [[nodiscard]] const std::vector<Try>& tries() const { return tries_; }

    /// The checked try with the best score, if there is one.
    [[nodiscard]] const Try* best() const;

    /// How many hints are on show.
    [[nodiscard]] std::size_t hints() const { return hints_; }

    /// Whether the code and the tries, as they are in this tab, have been kept.
    [[nodiscard]] bool saved() const { return saved_ && triesSaved_; }

    /// Whether the code differs from the skeleton.
    [[nodiscard]] bool begun() const { return code_ != skeleton_; }

    /// Saves what has been typed.
    void type(const std::string& code);

    /// Puts other code in place of the present code, which is set aside.
    void replace(const std::string& code);

    /// Adds a try that has been checked, unless it is the last one over again.
    void record(Try attempt);

    /// Shows one more hint.
    void takeHint();

    /// Takes in what other tabs have saved, and says whether that changed the code.
    bool catchUp();

private:
    /// Reads the tries and the hints again.
    void reread();

    /// Adds a try with no score, unless its code is the skeleton or is among them already.
    void setAside(const std::string& code);

    /// Numbers a try, and saves it after the others.
    void append(Try attempt);

    /// Writes all the tries.
    void saveTries();

    Shelf& shelf_;
    const classroom::Assignment& assignment_;
    std::string key_; ///< What each of its keys begins with.
    std::string skeleton_;
    std::string code_;
    std::optional<std::string> seen_; ///< The code that was last read from the shelf, or put there.
    bool saved_ = true;
    std::optional<std::string> seenLines_; ///< The same for the tries.
    std::vector<Try> tries_;
    bool triesSaved_ = true;
    std::string strangeLines_; ///< Those that could not be read, which are kept as they are.
    std::size_t hints_ = 0;
};

} // namespace parlor::lab
