package org.glintfarm.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.glintfarm.document.Document;
import org.glintfarm.load.Shot;
import org.glintfarm.load.ShotOptions;
import org.glintfarm.storage.Location;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "convert",
        header = "Write a scene in the other syntax, JSON or XML.",
        description = "Relative file names are changed so that they lead to the same files. Comments are not kept.",
        footer = {
            "  glintfarm convert room.xml room.json",
            "  glintfarm convert model.obj scene.json      starts a scene around a model"
        })
final class ConvertCommand implements Callable<Integer> {
    private final Host host;
    private final Console console;

    @Parameters(index = "0", paramLabel = "IN", description = "A scene (.json, .xml) or a bare model (.obj, .ply).")
    private String in;

    @Parameters(index = "1", paramLabel = "OUT", description = "The scene to write: .json or .xml.")
    private String out;

    ConvertCommand(Host host, Console console) {
        this.host = host;
        this.console = console;
    }

    @Override
    public Integer call() throws IOException {
        Document document = Document.read(host.locate(in));
        Shot shot = Shot.of(document, ShotOptions.NONE);
        shot.validate(shot.frames());
        Location target = host.output(out, shot.inputs());
        document.write(target);
        console.say("Wrote " + target);
        return 0;
    }
}
