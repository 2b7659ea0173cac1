/// @file
/// Casino Royale, in a beginner's style.
#include <cstdlib>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
using namespace std;

string ask(string prompt) {
    cout << prompt;
    string line;
    if (!getline(cin, line)) {
        exit(0);
    }
    return line;
}

string cents(double amount) {
    ostringstream text;
    text << fixed << setprecision(2) << amount;
    return text.str();
}

double askAmount(string prompt) {
    while (true) {
        istringstream line(ask(prompt));
        double amount;
        if (line >> amount && line.eof()) {
            return amount;
        }
        cout << "Error! Invalid number. Try again.\n";
    }
}

double askMoney(string name) {
    while (true) {
        double money = askAmount("How much money is " + name + " willing to put on the table?\n" +
                                 "Do not enter more than a thousand dollars: ");
        if (money <= 0) {
            cout << "Error! Number must be greater than 0.0.\n";
        } else if (money >= 1000) {
            cout << "Error! Number must be less than 1000.0.\n";
        } else {
            return money;
        }
    }
}

bool askPremium(string name) {
    while (true) {
        string type = ask("Which type of player is " + name +
                          "? (PREMIUM or BASIC) enter in uppercase letters only: ");
        if (type == "PREMIUM" || type == "BASIC") {
            return type == "PREMIUM";
        }
        cout << "Check your spelling and enter again.\n";
    }
}

int askNumber(string name) {
    cout << "\n" << name << ", what number would you like to wager on?\n";
    cout << "The valid numbers are between 0 and 3 inclusive.\n";
    while (true) {
        istringstream line(ask(name + ", enter your number? "));
        int number;
        if (!(line >> number) || !line.eof()) {
            cout << "Error! Invalid integer. Try again.\n";
        } else if (number < 0) {
            cout << "Error! Number must be greater than -1.\n";
        } else if (number > 3) {
            cout << "Error! Number must be less than 4.\n";
        } else {
            return number;
        }
    }
}

double askWager(string name, double limit) {
    cout << "\n" << name << ", you can now place a single wager of any size on this number\n";
    cout << "as long as you have that much money on the table.\n";
    while (true) {
        double wager =
            askAmount(name + ", how much do you wager? Your limit is $" + cents(limit) + ": ");
        if (wager < 0) {
            cout << "Error! Number must be greater than -1.0.\n";
        } else if (wager <= limit) {
            return wager;
        }
    }
}

bool askAgain(string who) {
    while (true) {
        string reply = ask("Play again with " + who + " players? (yes/no): ");
        if (reply == "yes" || reply == "no") {
            return reply == "yes";
        }
        cout << "You must enter yes or no. Try again.\n";
    }
}

void play() {
    string name = ask("Enter a player’s name: ");
    double money = askMoney(name);
    bool premium = askPremium(name);
    string shown = cents(money);
    if (shown.back() == '0') {
        shown.pop_back();
    }
    cout << name << " has a balance of " << shown << " and is a " << (premium ? "Premium" : "Basic")
         << " type of player\n";
    do {
        int number = askNumber(name);
        double wager = askWager(name, premium || money < 1 ? money : 1);
        int drawn = rand() % 4;
        cout << "\nVery good. The wheel is spinning…….\n";
        cout << "The winning number is: " << drawn << "\n";
        if (drawn == number) {
            money += wager;
            cout << "Congratulations " << name << ", you win. You now have $" << cents(money)
                 << " on the table.\n";
        } else {
            money -= wager;
            cout << "Sorry " << name << ", you lose. You have $" << cents(money)
                 << " left on the table.\n";
        }
        if (money < 0.005 && premium) {
            money = 10;
            cout << name << ", your line of credit gives you $10.00 to continue playing.\n";
        } else if (money < 0.005) {
            cout << name << ", you are out of money.\n";
            return;
        }
        cout << "\n";
    } while (askAgain("same"));
}

int main() {
    srand(time(0));
    cout << "Welcome to Casino Royale\n++++++++++++++++++++++++\n\nEnter the player's data.\n";
    play();
    while (askAgain("brand new")) {
        cout << "\n";
        play();
    }
    cout << "Thank you for playing Casino Royale.\n";
}
