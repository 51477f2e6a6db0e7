//! Both networks as one graph, in GEXF and in GraphML.

use std::fmt::{self, Display, Write as _};
use std::io::{self, Write};

use crate::base::view::{Edge, Entry};
use crate::stages::lexicon::Lexicon;

/// What a node carries besides its label. The types have the same names in both formats.
struct Attribute {
    name: &'static str,
    of_type: &'static str,
    value: fn(&Entry) -> String,
}

const NODE_ATTRIBUTES: [Attribute; 6] = [
    Attribute { name: "polarity", of_type: "string", value: |e| e.polarity.name().into() },
    Attribute { name: "probability", of_type: "double", value: |e| e.probability.to_string() },
    Attribute { name: "kind", of_type: "string", value: |e| e.kind.name().into() },
    Attribute { name: "origin", of_type: "string", value: |e| e.origin.name().into() },
    Attribute { name: "posts", of_type: "long", value: |e| e.posts.to_string() },
    Attribute { name: "confidence", of_type: "double", value: |e| e.confidence.to_string() },
];

const DECLARATION: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;

/// Version 1.2, the latest that both Gephi and every networkx read.
pub(super) fn write_gexf(lexicon: &Lexicon, edges: &[Edge], out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{DECLARATION}")?;
    writeln!(out, r#"<gexf xmlns="http://www.gexf.net/1.2draft" version="1.2">"#)?;
    writeln!(out, r#"<graph mode="static" defaultedgetype="undirected">"#)?;
    writeln!(out, r#"<attributes class="node">"#)?;
    for Attribute { name, of_type, .. } in &NODE_ATTRIBUTES {
        writeln!(out, r#"<attribute id="{name}" title="{name}" type="{of_type}"/>"#)?;
    }
    writeln!(out, "</attributes>\n<attributes class=\"edge\">")?;
    writeln!(out, r#"<attribute id="relation" title="relation" type="string"/>"#)?;
    writeln!(out, "</attributes>\n<nodes>")?;
    for (id, entry) in lexicon.iter() {
        write!(out, r#"<node id="n{}" label="{}"><attvalues>"#, id.0, Xml(&entry.expression))?;
        for Attribute { name, value, .. } in &NODE_ATTRIBUTES {
            write!(out, r#"<attvalue for="{name}" value="{}"/>"#, value(entry))?;
        }
        writeln!(out, "</attvalues></node>")?;
    }
    writeln!(out, "</nodes>\n<edges>")?;
    for (id, edge) in edges.iter().enumerate() {
        let (a, b, weight, relation) = (edge.a.0, edge.b.0, edge.weight, edge.relation.name());
        // Gephi merges two edges between one pair of nodes unless their `kind` differs.
        write!(out, r#"<edge id="e{id}" source="n{a}" target="n{b}" weight="{weight}" "#)?;
        write!(out, r#"kind="{relation}"><attvalues>"#)?;
        writeln!(out, r#"<attvalue for="relation" value="{relation}"/></attvalues></edge>"#)?;
    }
    writeln!(out, "</edges>\n</graph>\n</gexf>")
}

pub(super) fn write_graphml(
    lexicon: &Lexicon,
    edges: &[Edge],
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{DECLARATION}")?;
    writeln!(out, r#"<graphml xmlns="http://graphml.graphdrawing.org/xmlns">"#)?;
    let of_nodes = NODE_ATTRIBUTES.iter().map(|it| ("node", it.name, it.of_type));
    let others =
        [("node", "label", "string"), ("edge", "relation", "string"), ("edge", "weight", "double")];
    for (owner, name, of_type) in of_nodes.chain(others) {
        writeln!(
            out,
            r#"<key id="{name}" for="{owner}" attr.name="{name}" attr.type="{of_type}"/>"#
        )?;
    }
    writeln!(out, r#"<graph edgedefault="undirected">"#)?;
    for (id, entry) in lexicon.iter() {
        write!(out, r#"<node id="n{}"><data key="label">{}</data>"#, id.0, Xml(&entry.expression))?;
        for Attribute { name, value, .. } in &NODE_ATTRIBUTES {
            write!(out, r#"<data key="{name}">{}</data>"#, value(entry))?;
        }
        writeln!(out, "</node>")?;
    }
    for (id, edge) in edges.iter().enumerate() {
        let (a, b, relation) = (edge.a.0, edge.b.0, edge.relation.name());
        // Gephi takes `label` for the kind of an edge, and adds up parallel edges of one kind.
        write!(out, r#"<edge id="e{id}" source="n{a}" target="n{b}" label="{relation}">"#)?;
        write!(out, r#"<data key="relation">{relation}</data>"#)?;
        writeln!(out, r#"<data key="weight">{}</data></edge>"#, edge.weight)?;
    }
    writeln!(out, "</graph>\n</graphml>")
}

/// Text inside an element or a quoted attribute. What XML 1.0 has no way to write becomes U+FFFD.
struct Xml<'a>(&'a str);

impl Display for Xml<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| match c {
            '<' | '>' | '&' | '"' | '\t' | '\n' | '\r' => write!(f, "&#{};", u32::from(c)),
            ..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(c),
        })
    }
}
