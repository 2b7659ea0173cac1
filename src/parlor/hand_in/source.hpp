/// @file
/// What can be told from a student's source file without running it.
#pragma once

#include <parlor/hand_in/file.hpp>

#include <map>
#include <set>

namespace parlor::hand_in {

/// A rough reading of one file. It serves only to choose among files, so the language's own
/// compiler has the last word.
struct Source {
    bool starts = false;        ///< It has a `main`, or is a script that reads its input.
    bool knowsProtocol = false; ///< It quotes the word that begins a game.
    bool isFunction = false;    ///< It defines one of the Python functions that Parlor can call.
    bool isModule = false;      ///< It is JavaScript with `import` or `export`.
    int leaning = 0; ///< Above zero if its words are those of Fermi, and below for RoShamBo.
    std::set<std::string> names;                ///< What other files would call it.
    std::set<std::string> uses;                 ///< The words by which it may call other files.
    std::set<std::string> quoted;               ///< The text in its quotation marks.
    std::map<std::string, std::string> classes; ///< Its outer classes, each with its full name.
    std::set<std::string> implements;           ///< In C++, the classes whose members it defines.
    std::string javaFile; ///< The name that Java demands of the file, without its ending.
    std::string javaMain; ///< The full name of its class that has `main`.
};

/// Reads the text of a file with a name and a kind.
Source readSource(const File& file, std::string_view text);

} // namespace parlor::hand_in
