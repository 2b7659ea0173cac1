/// @file
/// The game of Fermi, in a beginner's style.
#include <array>
#include <cctype>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <stdexcept>
#include <string>
using namespace std;

string orDefault(string word, string usual) { return word == "" ? usual : word; }

string lower(string word) {
    for (char& letter : word) {
        letter = tolower(letter);
    }
    return word;
}

class FermiGame {
public:
    FermiGame() : FermiGame("Fermi", "Pico", "Nano") {}

    FermiGame(string fermi, string pico, string nano) {
        validateParameters(fermi, pico, nano);
        fermiWord = orDefault(fermi, "Fermi");
        picoWord = orDefault(pico, "Pico");
        nanoWord = orDefault(nano, "Nano");
        newGame(); // The first secret.
    }

    static void validateParameters(string fermi, string pico, string nano) {
        string a = lower(orDefault(fermi, "Fermi"));
        string b = lower(orDefault(pico, "Pico"));
        string c = lower(orDefault(nano, "Nano"));
        if (a == b || b == c || a == c) {
            throw invalid_argument("The words must differ.");
        }
    }

    void newGame() {
        won = false;
        do {
            for (int i = 0; i < 3; i++) {
                secret[i] = rand() % 9 + 1;
            }
        } while (secret[0] == secret[1] || secret[1] == secret[2] || secret[0] == secret[2]);
    }

    array<string, 3> guess(int first, int second, int third) {
        int digits[3] = {first, second, third};
        array<string, 3> words;
        for (int i = 0; i < 3; i++) {
            if (digits[i] < 1 || digits[i] > 9) {
                throw invalid_argument("Digits are from 1 to 9.");
            }
            if (digits[i] == secret[i]) {
                words[i] = fermiWord;
            } else if (digits[i] == secret[0] || digits[i] == secret[1] || digits[i] == secret[2]) {
                words[i] = picoWord;
            } else {
                words[i] = nanoWord;
            }
        }
        if (first == secret[0] && second == secret[1] && third == secret[2]) {
            won = true;
        }
        return words;
    }

    bool isWinner() const { return won; }

private:
    string fermiWord, picoWord, nanoWord;
    int secret[3] = {0, 0, 0};
    bool won{};
};

int main() {
    srand(time(0));
    for (string word : FermiGame().guess(1, 2, 3)) {
        cout << word << endl;
    }
}
