package org.glintfarm.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.glintfarm.farm.Session;
import org.glintfarm.load.Census;
import org.glintfarm.load.Shot;
import org.glintfarm.load.ShotOptions;
import org.glintfarm.report.Units;
import org.glintfarm.table.PackedTables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        header = "Validate a scene and every file that it names; render nothing.",
        footer = {"  glintfarm check scene.json", "  glintfarm check model.obj --json"})
final class CheckCommand implements Callable<Integer> {
    private final Host host;
    private final Console console;

    @Parameters(paramLabel = "SCENE", description = ModelFlags.SCENE)
    private String scene;

    @Option(names = "--json", description = "Print the first frame's counts and bounds as JSON.")
    private boolean json;

    @Mixin
    private ModelFlags model;

    CheckCommand(Host host, Console console) {
        this.host = host;
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        try (Session session = Session.create(null);
                PackedTables tables = session.tables(Map.of())) {
            return check(Shot.open(host.locate(scene), model.options(), List.of(), ShotOptions.NONE, tables));
        }
    }

    private int check(Shot shot) throws IOException {
        int[] frames = shot.frames();
        shot.validate(frames);
        Census census = Census.of(shot.scene(frames[0]));
        if (shot.hasSequences()) {
            Arrays.stream(frames).skip(1).forEach(shot::scene);
        }
        shot.warnings().forEach(console::say);
        if (json) {
            console.out().println(new ObjectMapper().writeValueAsString(census));
        } else {
            console.say(scene + " is valid: "
                    + String.join(
                            ", ",
                            Units.count(census.triangles(), "triangle"),
                            Units.count(census.spheres(), "sphere"),
                            Units.count(census.lights(), "light"),
                            Units.count(frames.length, "frame")));
        }
        return 0;
    }
}
