package trihop.io.pairs;

/** The formats of text that a network may have. Arrow, workbooks and compression are always told from the content. */
public enum NetworkFormat {
    AUTO,
    LIST,
    BIOGRID,
    MITAB,
    STRING,
    HIPPIE,
    BIOPLEX,
    HINT,
    SIF,
    GRAPHML,
    MTX
}
