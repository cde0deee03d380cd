package trihop.cli;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.codeUnits;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.classfile.constantpool.StringEntry;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import trihop.engine.Predictor;
import trihop.engine.internal.Internal;

/** What may depend on what. It is here because this module sees all the others. */
class ArchitectureTest {
    private static final String CLI = "trihop.cli..";
    private static final String IO = "trihop.io..";
    private static final String ENGINE = "trihop.engine..";
    private static final String INTERNAL = "trihop.engine.internal..";

    /** The engine's internal packages. Each may use only those before it. */
    private static final List<String> LAYERS =
            List.of("runtime", "kernel", "linalg", "sweep", "select", "learn", "method");

    private static JavaClasses product;

    @BeforeAll
    static void importClasses() {
        // The rules need only the names of other libraries' classes.
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        product = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                .importPackages("trihop");
    }

    @AfterAll
    static void release() {
        product = null;
    }

    @Test
    void theCommandLineRestsOnIoAndIoOnTheEngine() {
        classes().should().resideInAnyPackage(CLI, IO, ENGINE).check(product);
        assertUsesNone(ENGINE, IO, CLI);
        assertUsesNone(IO, CLI);
    }

    @Test
    void ioAndTheCommandLineUseOnlyTheEnginesApi() {
        assertUsesNone(IO, INTERNAL);
        assertUsesNone(CLI, INTERNAL);
        codeUnits()
                .that()
                .areAnnotatedWith(Internal.class)
                .should(be(describe(
                        "used by the engine alone",
                        (JavaCodeUnit member) -> member.getAccessesToSelf().stream()
                                .allMatch(access -> resideInAPackage(ENGINE).test(access.getOriginOwner())))))
                .check(product);
    }

    @Test
    void aPublicMemberThatNamesAnInternalTypeIsMarkedInternal() {
        codeUnits()
                .that(describe("are exported and name an internal type", ArchitectureTest::exposesAnInternalType))
                .should()
                .beAnnotatedWith(Internal.class)
                .check(product);
    }

    @Test
    void theModuleExportsExactlyThePackagesThatAreNotInternal() throws URISyntaxException {
        Path engine = Path.of(Predictor.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        ModuleDescriptor module =
                ModuleFinder.of(engine).find("trihop.engine").orElseThrow().descriptor();
        assertThat(module.exports())
                .extracting(ModuleDescriptor.Exports::source)
                .containsExactlyInAnyOrderElementsOf(module.packages().stream()
                        .filter(name -> !name.startsWith("trihop.engine.internal"))
                        .toList());
        assertThat(module.isOpen()).isFalse();
        assertThat(module.opens()).isEmpty();
    }

    @Test
    void theEnginesInternalPackagesAreLayered() {
        String[] layers = LAYERS.stream()
                .map(layer -> "trihop.engine.internal." + layer + "..")
                .toArray(String[]::new);
        classes()
                .that()
                .resideInAPackage("trihop.engine.internal.*..")
                .should()
                .resideInAnyPackage(layers)
                .check(product);
        for (int layer = 0; layer < layers.length - 1; layer++) {
            assertUsesNone(layers[layer], Arrays.copyOfRange(layers, layer + 1, layers.length));
        }
    }

    @Test
    void theFamiliesOfMethodsFormNoCycle() {
        slices().matching("trihop.engine.internal.(**)")
                .should()
                .beFreeOfCycles()
                .check(product);
    }

    @Test
    void theEngineLeavesItsProcessAlone() {
        Set<String> owners = Set.of("java.lang.System", "java.lang.Runtime");
        Set<String> members =
                Set.of("addShutdownHook", "gc", "exit", "halt", "exec", "setProperty", "in", "out", "err", "console");
        noClasses()
                .that()
                .resideInAPackage(ENGINE)
                .should()
                .accessTargetWhere(describe(
                        "it concerns the whole process",
                        access -> owners.contains(access.getTargetOwner().getName())
                                && members.contains(access.getName())))
                .check(product);
    }

    /** AvailableMemory reads /proc and /sys. */
    @Test
    void theEngineKnowsNothingOfFilesOrArrow() {
        assertUsedOnlyBy(".*\\.AvailableMemory", "java.io..", "java.nio.file..", "java.nio.channels..", "java.net..");
        assertUsesNone(ENGINE, "org.apache.arrow..");
    }

    @Test
    void noMessageOfTheEngineNamesAnOption() throws IOException {
        Pattern option = Pattern.compile("--[a-z]");
        List<String> texts = new ArrayList<>();
        for (JavaClass type : product.that(resideInAPackage(ENGINE))) {
            texts.addAll(stringConstants(type));
        }
        assertThat(texts).contains("the predictor is closed");
        assertThat(texts.stream().filter(option.asPredicate())).isEmpty();
    }

    /** Any other class must load in a JVM that lacks the module. */
    @Test
    void onlyTheVectorKernelsUseTheVectorApi() {
        assertUsedOnlyBy(".*\\.kernel\\.(Vector\\w+Kernels(\\$.*)?|Width)", "jdk.incubator.vector..");
        assertUsesNone(IO, "jdk.incubator.vector..");
        assertUsesNone(CLI, "jdk.incubator.vector..");
    }

    /** Any other class must load without the optional dependency. */
    @Test
    void onlyLapackUsesOpenBlas() {
        assertUsedOnlyBy(".*\\.linalg\\.Lapack(\\$.*)?", "org.bytedeco..");
        assertUsesNone(IO, "org.bytedeco..");
        assertUsesNone(CLI, "org.bytedeco..");
    }

    private static void assertUsesNone(String user, String... packages) {
        noClasses()
                .that()
                .resideInAPackage(user)
                .should()
                .dependOnClassesThat(resideInAnyPackage(packages))
                .check(product);
    }

    /** Of the engine's classes, only those whose names match may use these packages. */
    private static void assertUsedOnlyBy(String names, String... packages) {
        noClasses()
                .that()
                .resideInAPackage(ENGINE)
                .and()
                .haveNameNotMatching(names)
                .should()
                .dependOnClassesThat(resideInAnyPackage(packages))
                .check(product);
    }

    private static boolean exposesAnInternalType(JavaCodeUnit member) {
        return member.getModifiers().contains(JavaModifier.PUBLIC)
                && isExported(member.getOwner())
                && member.getAllInvolvedRawTypes().stream().anyMatch(resideInAPackage(INTERNAL));
    }

    private static boolean isExported(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && !resideInAPackage(INTERNAL).test(type)
                && type.getEnclosingClass().map(ArchitectureTest::isExported).orElse(true);
    }

    private static List<String> stringConstants(JavaClass type) throws IOException {
        List<String> texts = new ArrayList<>();
        try (InputStream in = type.getSource().orElseThrow().getUri().toURL().openStream()) {
            for (PoolEntry entry : ClassFile.of().parse(in.readAllBytes()).constantPool()) {
                if (entry instanceof StringEntry text) {
                    texts.add(text.stringValue());
                }
            }
        }
        return texts;
    }
}
