package org.glintfarm;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> CORE = List.of(
            "scene",
            "lanes",
            "sampling",
            "texture",
            "geometry",
            "bsdf",
            "light",
            "shading",
            "film",
            "integrator",
            "tile");
    private static final List<String> DRIVER = List.of(
            "storage",
            "image",
            "document",
            "model",
            "gltf",
            "load",
            "table",
            "plan",
            "checkpoint",
            "report",
            "farm",
            "api",
            "cli");
    private static final List<String> ALL =
            Stream.concat(CORE.stream(), DRIVER.stream()).toList();
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.glintfarm");

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "org.glintfarm." + name + "..").toArray(String[]::new);
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        classes().should().resideInAnyPackage(packages(ALL)).check(CLASSES);
        for (int next = 1; next < ALL.size(); next++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(ALL.subList(0, next)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(ALL.subList(next, ALL.size())))
                    .check(CLASSES);
        }
    }

    @Test
    void theTracerKnowsNoSparkHadoopJacksonOrFiles() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(CORE))
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "(org\\.apache|scala|com\\.fasterxml|java\\.nio\\.file|java\\.net)\\..*|java\\.io\\.(RandomAccess)?File.*")
                .check(CLASSES);
    }

    @Test
    void planningKnowsNoSpark() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(DRIVER.subList(0, DRIVER.indexOf("farm"))))
                .and()
                .resideOutsideOfPackage("org.glintfarm.table..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.spark..")
                .check(CLASSES);
    }

    /** A Spark 3.5 driver has no vector module. */
    @Test
    void theDriverReachesTheTracerOnlyThroughTile() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(DRIVER))
                .or()
                .resideInAPackage("org.glintfarm.scene..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(CORE.subList(1, CORE.indexOf("tile"))))
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator.vector..")
                .check(CLASSES);
    }
}
