package school.fermi;

enum Clue {
    FERMI("Fermi"), PICO("Pico"), NANO("Nano");

    private final String usual;

    Clue(String usual) {
        this.usual = usual;
    }

    String or(String word) {
        return word == null || word.isBlank() ? usual : word;
    }
}
