package org.glintfarm.farm;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.System.Logger.Level;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.management.JMException;
import javax.management.ObjectName;
import org.glintfarm.tile.Hardware;

/** Gives the inlining rules of tracer.options to a JVM that was started without them. They bind our classes alone. */
final class Inlining {
    private static final Pattern RULE = Pattern.compile("-XX:CompileCommand=(dont)?inline,(\\S+)");

    private Inlining() {}

    static void direct() {
        List<String> given = ManagementFactory.getRuntimeMXBean().getInputArguments();
        if (RULE.matcher(Hardware.jvmOptions()).results().allMatch(rule -> given.contains(rule.group()))) {
            return;
        }
        String rules = RULE.matcher(Hardware.jvmOptions())
                .results()
                .map(rule -> "\"" + (rule.group(1) == null ? "+" : "-") + rule.group(2) + "\"")
                .collect(joining(","));
        try {
            add("[{match: \"org/glintfarm/*.*\", c2: {inline: [" + rules + "]}}]");
        } catch (IOException | JMException e) {
            System.getLogger(Inlining.class.getName()).log(Level.DEBUG, "Tracing may be slower", e);
        }
    }

    /** As jcmd's Compiler.directives_add does, which takes only a file. */
    private static void add(String directives) throws IOException, JMException {
        Path file = Files.createTempFile("glintfarm-", ".json");
        try {
            Files.writeString(file, directives);
            ManagementFactory.getPlatformMBeanServer()
                    .invoke(
                            new ObjectName("com.sun.management:type=DiagnosticCommand"),
                            "compilerDirectivesAdd",
                            new Object[] {new String[] {"\"" + file + "\""}},
                            new String[] {String[].class.getName()});
        } finally {
            Files.delete(file);
        }
    }
}
