package trihop.io.pairs;

/** The formats that a network may have. Arrow, Parquet, workbooks and compression are always told from the content. */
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
    MTX,
    /** STRING's table of actions. */
    ACTIONS,
    SAINT,
    GENEMANIA,
    /** Cytoscape's table of edges. */
    CYTOSCAPE,
    XGMML,
    CX2,
    GML,
    PAJEK,
    /** An adjacency matrix. */
    MATRIX
}
