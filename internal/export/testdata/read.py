"""Read an exported GraphML and TSV file with NetworkX and igraph, and print what they find."""

import csv
import json
import sys

import igraph
import networkx

graphml, tsv = sys.argv[1:]


def by_networkx(graph):
    return [len(graph), graph.number_of_edges(), networkx.number_connected_components(graph)]


def by_igraph(graph):
    return [graph.vcount(), graph.ecount(), len(graph.connected_components())]


words = networkx.read_graphml(graphml)
with open(tsv, encoding="utf-8", newline="") as file:
    pairs = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))

json.dump(
    {
        "graphml": [by_networkx(words), by_igraph(igraph.Graph.Read_GraphML(graphml))],
        "tsv": [
            by_networkx(networkx.read_edgelist(tsv, delimiter="\t", comments=None)),
            by_igraph(igraph.Graph.TupleList(pairs)),
        ],
        "nodes": [[word, str(data["degree"]), str(data["component"])] for word, data in words.nodes(data=True)],
    },
    sys.stdout,
)
