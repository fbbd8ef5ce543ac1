package org.glintfarm.cli;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.glintfarm.farm.Session;
import org.glintfarm.load.Shot;
import org.glintfarm.load.ShotOptions;
import org.glintfarm.storage.Location;
import org.glintfarm.table.PackedTables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "convert",
        header = "Write a scene in the other syntax, JSON or XML.",
        description = "Relative file names are changed so that they lead to the same files. Comments are not kept.",
        footer = {
            "  glintfarm convert room.xml room.json",
            "  glintfarm convert model.glb scene.json      starts a scene around a model"
        })
final class ConvertCommand implements Callable<Integer> {
    private final Host host;
    private final Console console;

    @Parameters(index = "0", paramLabel = "IN", description = ModelFlags.SCENE)
    private String in;

    @Parameters(index = "1", paramLabel = "OUT", description = "The scene to write: .json or .xml.")
    private String out;

    @Mixin
    private ModelFlags model;

    ConvertCommand(Host host, Console console) {
        this.host = host;
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        try (Session session = Session.create(null);
                PackedTables tables = session.tables(Map.of())) {
            return convert(Shot.open(host.locate(in), model.options(), List.of(), ShotOptions.NONE, tables));
        }
    }

    private int convert(Shot shot) throws IOException {
        shot.validate(shot.frames());
        Location target = host.output(out, shot.inputs());
        shot.document().write(target);
        console.say("Wrote " + target);
        return 0;
    }
}
