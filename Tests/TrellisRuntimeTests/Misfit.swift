/// One way in which another Swift could differ, and what the self-check must say about it.
struct Misfit: CustomStringConvertible {
  /// What `RuntimeFixture` is asked to use.
  let facility: String
  let problem: String
  /// C that replaces part of the runtime.
  let source: String

  var description: String { "\(facility): \(problem)" }

  init(_ facility: String, _ problem: String, _ source: String) {
    self.facility = facility
    self.problem = problem
    self.source = source
  }

  static let all: [Misfit] = fields + enums + isolation + observation + others

  private static let fields: [Misfit] = [
    Misfit("fields", "reflection miscounts a struct's fields", returning(0, "swift_reflectionMirror_recursiveCount")),
    Misfit("fields", "reflection misnames a field", alteringFields(#"field->name = "other"; field->free = 0;"#)),
    Misfit("fields", "reflection gives a field the wrong type", alteringFields("result = type;")),
    Misfit("fields", "reflection does not tell which fields are weak", alteringFields("field->isStrong = true;")),
    Misfit(
      "fields", "a struct's fields do not lie in order, each at its alignment",
      returning(0, "swift_reflectionMirror_recursiveChildOffset")),
    Misfit(
      "fields", "reflection does not find a class's fields, inherited ones first",
      """
      SWIFT long swift_reflectionMirror_recursiveCount(void *type) {
        REAL(swift_reflectionMirror_recursiveCount);
        bool isStruct = *(long *)type == 0x200;
        return isStruct ? real(type) : 1;
      }
      """),
  ]

  private static let enums: [Misfit] = [
    Misfit(
      "enums", "an enum's cases are numbered otherwise", replacingWitness(11, of: "$ss17FloatingPointSignON", by: 0)),
    Misfit("enums", "reflection does not name an enum's cases", returning(0, "swift_EnumCaseName")),
    Misfit("enums", "reflection does not give an enum's payload", returning(0, "swift_reflectionMirror_count")),
    // An optional's tag comes from a value witness of its payload.
    Misfit("optionals", "an optional's cases are numbered otherwise", replacingWitness(6, of: "$ss5Int16VN", by: 1)),
  ]

  private static let isolation: [Misfit] = [
    Misfit(
      "isolation", "the record of a conformance's isolation has another size",
      "long swift_ConformanceExecutionContextSize = 24;"),
    Misfit("isolation", "a plain conformance is reported as isolated", reportingActor("type")),
    Misfit("isolation", "an isolated conformance is not reported as one", reportingActor("0")),
    Misfit(
      "isolation", "an isolated conformance is allowed off its actor",
      returning(1, "swift_isInConformanceExecutionContext")),
  ]

  private static let willSet: String =
    "$s11Observation0A9RegistrarV7willSet_7keyPathyx_s03KeyF0Cyxq_GtAA10ObservableRzr0_lF"
  private static let didSet: String =
    "$s11Observation0A9RegistrarV6didSet_7keyPathyx_s03KeyF0Cyxq_GtAA10ObservableRzr0_lF"

  private static let observation: [Misfit] = [
    Misfit("observation", "Observation does not call back before a change", returning(0, willSet)),
    Misfit("observation", "Observation does not call back after a change", returning(0, didSet)),
    Misfit(
      "observation", "Observation does not say which property changed",
      returning(0, "$s11Observation0A8TrackingV7changeds10AnyKeyPathCSgvg")),
    Misfit(
      "observation", "Observation ends a tracking that was not cancelled",
      """
      SWIFT void \(didSet)(
        void *subject, void *keyPath, void *type, void *witnesses, __attribute__((swift_context)) void *registrar
      ) {
        REAL(\(didSet));
        static int calls = 0;
        if (calls++ == 0) real(subject, keyPath, type, witnesses, registrar);
      }
      """),
    Misfit(
      "observation", "Observation does not end a tracking that was cancelled",
      returning(0, "$s11Observation0A8TrackingV6cancelyyF")),
    Misfit(
      "properties", "Observation keeps a tracking's properties elsewhere",
      """
      SWIFT void $ss6MirrorV10descendantyypSgs0A4Path_p_sAE_pdtF(__attribute__((swift_indirect_result)) void *result) {
        memset(result, 0, 32);
      }
      """),
  ]

  private static let others: [Misfit] = [
    Misfit("kinds", "the kinds of type metadata have other numbers", returning(0x200, "swift_getMetadataKind")),
    Misfit(
      "conformances", "a conformance is not found among its image's records",
      returning(0, "swift_enumerateAllMetadataSections")),
    Misfit("demangling", "symbols are demangled to another form", returning(0, "swift_demangle")),
    Misfit(
      "networking", "FoundationNetworking's loader of URLs has another name",
      returning(0, "$ss11_typeByNameyypXpSgSSF")),
  ]

  private static func returning(_ result: Int, _ symbol: String) -> String {
    "long \(symbol)(void) { return \(result); }"
  }

  /// Has one of a type's value witnesses give a constant.
  private static func replacingWitness(_ index: Int, of metadata: String, by result: Int) -> String {
    """
    #include <sys/mman.h>
    #include <unistd.h>
    static unsigned constant(void) { return \(result); }
    __attribute__((constructor)) static void replaceWitness(void) {
      void **witness = ((void ***)dlsym(RTLD_DEFAULT, "\(metadata)"))[-1] + \(index);
      mprotect((void *)((long)witness & -getpagesize()), getpagesize(), PROT_READ | PROT_WRITE);
      *witness = constant;
    }
    """
  }

  private static func alteringFields(_ statements: String) -> String {
    """
    SWIFT void *swift_reflectionMirror_recursiveChildMetadata(void *type, long index, struct Field *field) {
      REAL(swift_reflectionMirror_recursiveChildMetadata);
      void *result = real(type, index, field);
      \(statements)
      return result;
    }
    """
  }

  private static func reportingActor(_ actor: String) -> String {
    """
    void *swift_conformsToProtocolWithExecutionContext(void *type, void *protocol, void **context) {
      REAL(swift_conformsToProtocolWithExecutionContext);
      void *result = real(type, protocol, context);
      context[0] = \(actor);
      return result;
    }
    """
  }
}
