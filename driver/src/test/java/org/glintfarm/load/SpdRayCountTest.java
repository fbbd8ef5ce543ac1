package org.glintfarm.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Path;
import org.glintfarm.tile.RayCounts;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The Standard Procedural Databases against their published ray counts: Havran and Sixta's (1999), whose camera this
 * has, and for shadow rays also Haines's, since the two differ by up to 13% there.
 */
class SpdRayCountTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # scene,    hits,   secondary, shadow,  Haines's shadow
            balls,      263169, 179884,    959244,  954368
            gears,      245332, 494338,    2088012, 2246955
            mount,      173685, 710436,    361037,  412922
            rings,      263169, 312879,    1077336, 1085002
            teapot-s12, 161546, 226235,    406340,  407656
            tetra,      49950,  0,         46262,   46112
            tree,       169907, 0,         1110323, 1097419""")
    void countsAgree(String name, long hits, long secondary, long shadow, long hainesShadow, @TempDir Path folder)
            throws IOException {
        Path scene = Nff.convert(Outside.file("corpus/spd/" + name + ".nff"), folder);
        RayCounts rays = Pictures.render(Pictures.firstFrame(scene)).rays();
        System.out.println("SPD " + name + " " + rays);
        assertThat(rays.camera()).isEqualTo(513 * 513);
        assertThat(rays.cameraHits()).isCloseTo(hits, withinPercentage(0.1));
        assertThat(rays.reflection() + rays.refraction()).isCloseTo(secondary, withinPercentage(3));
        assertThat(rays.shadow())
                .satisfiesAnyOf(
                        count -> assertThat(count).isCloseTo(shadow, withinPercentage(3)),
                        count -> assertThat(count).isCloseTo(hainesShadow, withinPercentage(3)));
    }
}
