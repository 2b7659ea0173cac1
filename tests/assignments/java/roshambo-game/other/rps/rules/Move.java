package rps.rules;

public enum Move {
    SCISSORS, ROCK, PAPER;

    public boolean beats(Move other) {
        return ordinal() == (other.ordinal() + 1) % 3;
    }

    @Override
    public String toString() {
        return name().toLowerCase();
    }
}
