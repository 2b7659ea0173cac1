package school.fermi;

class FermiException extends Exception {
    FermiException(String message) {
        super(message);
    }
}
