package org.glintfarm.tile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.util.Optional;

/** Tells whether this JVM can run the vector kernel. Safe to load where it can't. */
public final class Hardware {
    /** The JVM option that the kernel needs. */
    public static final String VECTOR_MODULE_OPTION = "--add-modules=jdk.incubator.vector";

    private Hardware() {}

    /** The JVM options that tracing needs or gains from, separated by spaces. */
    public static String jvmOptions() {
        try (InputStream file = requireNonNull(Hardware.class.getResourceAsStream("tracer.options"))) {
            return new String(file.readAllBytes(), UTF_8)
                    .replaceAll("(#.*|\\s)+", " ")
                    .strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Why tracing would fail or be hundreds of times too slow here, and the cure. */
    public static Optional<String> problem() {
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
            return Optional.of("the JVM lacks the vector module; start it with " + VECTOR_MODULE_OPTION);
        }
        HotSpotDiagnosticMXBean jvm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        if (!jvm.getVMOption("TieredStopAtLevel").getValue().equals("4")
                || System.getProperty("java.vm.info", "").contains("interpreted")) {
            return Optional.of(
                    "the JVM's optimizing compiler is off; start it without -Xint and -XX:TieredStopAtLevel");
        }
        if (!Boolean.parseBoolean(jvm.getVMOption("UseFMA").getValue())) {
            return Optional.of(
                    "the JVM has no fused multiply-add; start it without -XX:-UseFMA, on a processor with AVX2 or NEON");
        }
        return Optional.empty();
    }
}
