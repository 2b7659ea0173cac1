package rps.rules;

public enum Outcome { TIE, COMPUTER_WIN, USER_WIN }
