/// @file
/// A RoShamBo bot that counts what follows each situation, and trusts the count that does best.
#include <cstdlib>
#include <iostream>
#include <string>
using namespace std;

const string MOVES = "RPS"; // Each beats the one before it.
const int WAYS = 9;
double counts[WAYS][81][3];
double scores[WAYS][3]; // For each prediction as it is, and turned by one and two moves.
int situation[WAYS];
int predicted[WAYS];

int back(const string& moves, size_t turns) {
    if (moves.size() < turns) {
        return 0;
    }
    return MOVES.find(moves.at(moves.size() - turns));
}

void forget() {
    for (int way = 0; way < WAYS; way++) {
        for (int move = 0; move < 3; move++) {
            scores[way][move] = 0;
            for (int i = 0; i < 81; i++) {
                counts[way][i][move] = 0;
            }
        }
    }
}

void learn(int actual) {
    for (int way = 0; way < WAYS; way++) {
        for (int i = 0; i < 3; i++) {
            int guess = (predicted[way] + i) % 3;
            scores[way][i] =
                scores[way][i] * 0.96 + (guess == actual) - ((guess + 2) % 3 == actual);
            counts[way][situation[way]][i] *= 0.95;
        }
        counts[way][situation[way]][actual] += 1;
    }
}

char choose(const string& mine, const string& theirs) {
    if (theirs.empty()) {
        forget();
    } else {
        learn(back(theirs, 1));
    }
    int m = back(mine, 1), mm = m * 3 + back(mine, 2);
    int t = back(theirs, 1), tt = t * 3 + back(theirs, 2);
    int now[WAYS] = {
        0, m, t, m * 3 + t, mm, tt, mm * 9 + tt, tt * 3 + back(theirs, 3), back(mine, 2)};
    int expected = rand() % 3;
    double best = 0;
    for (int way = 0; way < WAYS; way++) {
        situation[way] = now[way];
        predicted[way] = 0;
        for (int i = 1; i < 3; i++) {
            if (counts[way][now[way]][i] > counts[way][now[way]][predicted[way]]) {
                predicted[way] = i;
            }
        }
        for (int i = 0; i < 3; i++) {
            if (scores[way][i] > best) {
                best = scores[way][i];
                expected = (predicted[way] + i) % 3;
            }
        }
    }
    return MOVES[(expected + 1) % 3];
}

int main() {
    for (string line, mine, theirs; getline(cin, line);) {
        if (line.starts_with("start")) {
            srand(stoull(line.substr(line.rfind(' '))));
            mine.clear();
            theirs.clear();
        } else {
            mine += line[0];
            theirs += line[1];
        }
        cout << choose(mine, theirs) << '\n' << flush;
    }
}
