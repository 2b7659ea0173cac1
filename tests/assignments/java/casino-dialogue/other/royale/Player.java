package royale;

import java.math.BigDecimal;

abstract class Player {
    BigDecimal balance;

    abstract BigDecimal limit();

    abstract String broke();

    static class Basic extends Player {
        BigDecimal limit() { return balance.min(BigDecimal.ONE); }

        String broke() { return "you are out of money."; }
    }

    static class Premium extends Player {
        BigDecimal limit() { return balance; }

        String broke() {
            balance = BigDecimal.TEN;
            return "your line of credit gives you $10.00 to continue playing.";
        }
    }
}
