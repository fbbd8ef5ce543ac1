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
 * The Standard Procedural Databases against their published ray counts. Camera hits are Havran and Sixta's (1999),
 * whose camera this has. The others are Haines's; secondary rays are his reflection and refraction rays together.
 */
class SpdRayCountTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            # scene,    hits,   secondary, shadow
            balls,      263169, 175095,    954368
            gears,      245332, 512207,    2246955
            mount,      173685, 709538,    412922
            rings,      263169, 315236,    1085002
            teapot-s12, 161546, 225248,    407656
            tetra,      49950,  0,         46112
            tree,       169907, 0,         1097419""")
    void countsAgree(String name, long hits, long secondary, long shadow, @TempDir Path folder) throws IOException {
        Path scene = Nff.convert(Outside.file("corpus/spd/" + name + ".nff"), folder);
        RayCounts rays = Pictures.render(Pictures.firstFrame(scene)).rays();
        assertThat(rays.camera()).isEqualTo(513 * 513);
        assertThat(rays.cameraHits()).isCloseTo(hits, withinPercentage(0.1));
        assertThat(rays.reflection() + rays.refraction()).isCloseTo(secondary, withinPercentage(3));
        assertThat(rays.shadow()).isCloseTo(shadow, withinPercentage(3));
    }
}
