/// @file
/// The two types of player, whose money is in whole cents.
#pragma once
#include <cstdio>

struct Player {
    virtual ~Player() = default;
    virtual long limit() const { return cents < 100 ? cents : 100; }
    virtual bool rescue(const char* name) {
        std::printf("%s, you are out of money.\n", name);
        return false;
    }
    long cents = 0;
};

struct Premium : Player {
    long limit() const override { return cents; }
    bool rescue(const char* name) override {
        cents = 1000;
        std::printf("%s, your line of credit gives you $10.00 to continue playing.\n", name);
        return true;
    }
};
