/// @file
/// A Fermi bot that guesses the code with the most different answers.
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

using Codes = vector<string>;
Codes secrets;
Codes codes;

string answer(const string& secret, const string& guess) {
    string clues;
    for (size_t place = 0; place < guess.size(); ++place) {
        const size_t found = secret.find(guess[place]);
        clues += found == place ? 'F' : found != string::npos ? 'P' : 'N';
    }
    return clues;
}

string think(const Codes& possible) {
    string best = possible.at(0);
    int most = 0;
    for (const string& code : codes) {
        set<string> seen;
        for (const string& secret : possible) {
            seen.insert(answer(secret, code));
        }
        int worth = 2 * seen.size() + seen.count("FFF");
        if (worth > most) {
            most = worth;
            best = code;
        }
    }
    return best;
}

string choose(const Codes& guesses, const Codes& answers) {
    static map<pair<Codes, Codes>, string> planned;
    string& guess = planned[{guesses, answers}];
    if (guess.empty()) {
        Codes possible = secrets;
        for (size_t turn = 0; turn < guesses.size(); ++turn) {
            erase_if(possible, [&](const string& secret) {
                return answer(secret, guesses[turn]) != answers[turn];
            });
        }
        guess = think(possible);
    }
    return guess;
}

int main() {
    for (int number = 111; number <= 999; ++number) {
        const string code = to_string(number);
        if (code.find('0') == string::npos) {
            codes.push_back(code);
            if (answer(code, code) == "FFF") {
                secrets.push_back(code);
            }
        }
    }
    Codes guesses;
    Codes answers;
    for (string line; getline(cin, line);) {
        if (line.starts_with("start")) {
            guesses.clear();
            answers.clear();
        } else {
            answers.push_back(line);
        }
        guesses.push_back(choose(guesses, answers));
        cout << guesses.back() << '\n' << flush;
    }
}
