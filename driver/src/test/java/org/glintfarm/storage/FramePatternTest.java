package org.glintfarm.storage;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FramePatternTest {
    @ParameterizedTest
    @CsvSource({
        "f-####.png,7,f-0007.png",
        "f#.png,120,f120.png",
        "f###.png,-2,f-02.png",
        "##/$1-###0.png,5,05/$1-0050.png"
    })
    void fillsAndReadsBack(String pattern, int frame, String name) {
        assertThat(FramePattern.fill(pattern, frame)).isEqualTo(name);
        assertThat(FramePattern.frameOf(pattern, name)).hasValue(frame);
    }

    @ParameterizedTest
    @ValueSource(strings = {"f-7.png", "f-00007.png", "f-0007.jpg", "g-0007.png", "f", "f-99999999999.png"})
    void otherNamesAreNotFrames(String name) {
        assertThat(FramePattern.frameOf("f-####.png", name)).isEmpty();
    }
}
