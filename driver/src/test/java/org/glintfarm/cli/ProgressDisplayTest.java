package org.glintfarm.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class ProgressDisplayTest {
    private final StringWriter err = new StringWriter();
    private double now;

    private ProgressDisplay display(boolean terminal) {
        return new ProgressDisplay(
                new Console(new PrintWriter(new StringWriter()), new PrintWriter(err), terminal), () -> now);
    }

    @Test
    void aLogGetsOccasionalPlainLinesWithTheTimeLeft() {
        try (ProgressDisplay display = display(false)) {
            for (int second = 0; second <= 128; second++) {
                now = second;
                display.advance(second / 128.0);
            }
        }
        assertThat(err.toString().lines()).hasSizeBetween(5, 15).startsWith("Rendered 3%, 2 min 3 s left");
        assertThat(err.toString()).doesNotContain("\r", "\033");
    }

    @Test
    void aTerminalKeepsTheBarUnderMessagesAndErasesItAtTheEnd() {
        try (ProgressDisplay display = display(true)) {
            display.advance(0.5);
            display.message("a name with \033[31m in it");
        }
        String bar = "[###############---------------] 50%";
        assertThat(err.toString().split("\r\033\\[K", -1))
                .containsExactly("", bar, "a name with ?[31m in it\n" + bar, "");
    }
}
