// The shape of graphs, and launching them. graph_nodes.cpp has what the nodes do.
#include "emulator/runtime/hip/graph.h"

#include <algorithm>
#include <map>
#include <set>

namespace cu2hip {
namespace {

/// With no array, `count` receives the number of nodes. Otherwise it gives the array's size first.
void giveNodes(const std::vector<Node *> &nodes, hipGraphNode_t *array, size_t *count) {
  const size_t room = array ? needed(count) : SIZE_MAX;
  for (size_t index = 0; array && index < room; ++index)
    array[index] = index < nodes.size() ? handleOf(nodes[index]) : nullptr;
  needed(count) = std::min(room, nodes.size());
}

template <typename Test> std::vector<Node *> nodesWhere(Graph &graph, const Test &test) {
  std::vector<Node *> found;
  for (Node &node : graph.nodes)
    if (test(node)) found.push_back(&node);
  return found;
}

bool dependsOn(const Node &node, const Node *other) {
  return std::find(node.dependencies.begin(), node.dependencies.end(), other) != node.dependencies.end();
}

void dropDependency(Node &node, const Node *other) {
  node.dependencies.erase(std::remove(node.dependencies.begin(), node.dependencies.end(), other),
                          node.dependencies.end());
}

hipGraphExecUpdateResult compareShapes(const Graph &old, const Graph &updated) {
  if (old.nodes.size() != updated.nodes.size()) return hipGraphExecUpdateErrorTopologyChanged;
  auto before = old.nodes.begin();
  for (const Node &node : updated.nodes) {
    if (node.dependencies.size() != before->dependencies.size()) return hipGraphExecUpdateErrorTopologyChanged;
    if (node.operation.type != before++->operation.type) return hipGraphExecUpdateErrorNodeTypeChanged;
  }
  return hipGraphExecUpdateSuccess;
}

} // namespace

std::unique_ptr<Graph> Graph::copy() const {
  auto result = std::make_unique<Graph>();
  std::map<const Node *, Node *> copies;
  for (const Node &node : nodes)
    copies[&node] = &result->nodes.emplace_back(Node{result.get(), node.operation, node.dependencies, &node});
  for (Node &node : result->nodes)
    for (Node *&dependency : node.dependencies) dependency = copies.at(dependency);
  return result;
}

std::vector<Node *> Graph::dependentsOf(const Node *node) {
  return nodesWhere(*this, [&](const Node &other) { return dependsOn(other, node); });
}

Node &Graph::copyOf(hipGraphNode_t original) {
  const std::vector<Node *> found = nodesWhere(*this, [&](Node &node) { return node.original == &nodeOf(original); });
  require(!found.empty());
  return *found.front();
}

Operation Graph::asOperation() const {
  std::vector<Operation> ordered;
  std::set<const Node *> placed;
  const auto isPlaced = [&](const Node *node) { return placed.count(node) != 0; };
  while (placed.size() < nodes.size()) {
    const size_t before = placed.size();
    for (const Node &node : nodes)
      if (std::all_of(node.dependencies.begin(), node.dependencies.end(), isPlaced) && placed.insert(&node).second &&
          node.isEnabled)
        ordered.push_back(node.operation);
    require(placed.size() > before);
  }
  const auto issue = [ordered = std::move(ordered)](Stream &stream) {
    for (const Operation &operation : ordered) operation.issue(stream);
  };
  return {hipGraphNodeTypeGraph, issue, {}};
}

hipGraphNode_t addNode(hipGraph_t handle, const std::vector<hipGraphNode_t> &dependencies, const Operation &operation) {
  Graph &graph = graphOf(handle);
  Node node{&graph, operation, {}};
  for (hipGraphNode_t dependency : dependencies) {
    require(nodeOf(dependency).graph == &graph);
    node.dependencies.push_back(&nodeOf(dependency));
  }
  return handleOf(&graph.nodes.emplace_back(std::move(node)));
}

} // namespace cu2hip

using namespace cu2hip;

hipError_t hipGraphCreate(hipGraph_t *graph, unsigned flags) {
  return api([&] {
    require(graph && flags == 0);
    *graph = reinterpret_cast<hipGraph_t>(new Graph);
  });
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
  return api([&] { delete &graphOf(graph); });
}

hipError_t hipGraphClone(hipGraph_t *clone, hipGraph_t graph) {
  return api([&] {
    require(clone != nullptr);
    *clone = reinterpret_cast<hipGraph_t>(graphOf(graph).copy().release());
  });
}

hipError_t hipGraphNodeFindInClone(hipGraphNode_t *found, hipGraphNode_t original, hipGraph_t clone) {
  return api([&] { needed(found) = handleOf(&graphOf(clone).copyOf(original)); });
}

hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t *from, const hipGraphNode_t *to,
                                   size_t count) {
  return api([&] {
    for (size_t index = 0; index < count; ++index) {
      Node &first = nodeOf(from[index]), &second = nodeOf(to[index]);
      require(first.graph == &graphOf(graph) && second.graph == first.graph && !dependsOn(second, &first));
      second.dependencies.push_back(&first);
    }
  });
}

hipError_t hipGraphRemoveDependencies(hipGraph_t, const hipGraphNode_t *from, const hipGraphNode_t *to, size_t count) {
  return api([&] {
    for (size_t index = 0; index < count; ++index) {
      require(dependsOn(nodeOf(to[index]), &nodeOf(from[index])));
      dropDependency(nodeOf(to[index]), &nodeOf(from[index]));
    }
  });
}

hipError_t hipGraphDestroyNode(hipGraphNode_t handle) {
  return api([&] {
    const Node *const node = &nodeOf(handle);
    for (Node &other : node->graph->nodes) dropDependency(other, node);
    node->graph->nodes.remove_if([&](const Node &other) { return &other == node; });
  });
}

hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t *nodes, size_t *count) {
  return api([&] { giveNodes(nodesWhere(graphOf(graph), [](Node &) { return true; }), nodes, count); });
}

hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t *nodes, size_t *count) {
  const auto isRoot = [](const Node &node) { return node.dependencies.empty(); };
  return api([&] { giveNodes(nodesWhere(graphOf(graph), isRoot), nodes, count); });
}

hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t *nodes, size_t *count) {
  return api([&] { giveNodes(nodeOf(node).dependencies, nodes, count); });
}

hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t *nodes, size_t *count) {
  return api([&] { giveNodes(nodeOf(node).graph->dependentsOf(&nodeOf(node)), nodes, count); });
}

hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t *from, hipGraphNode_t *to, size_t *count) {
  return api([&] {
    std::vector<Node *> starts, ends;
    for (Node &node : graphOf(graph).nodes) {
      starts.insert(starts.end(), node.dependencies.begin(), node.dependencies.end());
      ends.resize(starts.size(), &node);
    }
    size_t room = needed(count);
    giveNodes(starts, from, &room);
    giveNodes(ends, to, count);
  });
}

hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType *type) {
  return api([&] { needed(type) = nodeOf(node).operation.type; });
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph, unsigned long long) {
  return api([&] {
    require(executable != nullptr);
    graphOf(graph).asOperation();
    *executable = reinterpret_cast<hipGraphExec_t>(graphOf(graph).copy().release());
  });
}

hipError_t hipGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph, hipGraphNode_t *, char *, size_t) {
  return hipGraphInstantiateWithFlags(executable, graph, 0);
}

hipError_t hipGraphExecDestroy(hipGraphExec_t executable) {
  return api([&] { delete &graphOf(executable); });
}

hipError_t hipGraphUpload(hipGraphExec_t, hipStream_t) { return withoutEffect(); }

hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
  return api([&] { streamOf(stream).submit(graphOf(executable).asOperation()); });
}

hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph, hipGraphNode_t *errorNode,
                              hipGraphExecUpdateResult *result) {
  return api([&] {
    offer(errorNode, nullptr);
    needed(result) = compareShapes(graphOf(executable), graphOf(graph));
    require(*result == hipGraphExecUpdateSuccess, hipErrorGraphExecUpdateFailure);
    auto updated = graphOf(graph).nodes.begin();
    for (Node &node : graphOf(executable).nodes) node.operation = updated++->operation;
  });
}

hipError_t hipGraphNodeSetEnabled(hipGraphExec_t executable, hipGraphNode_t node, unsigned isEnabled) {
  return api([&] { graphOf(executable).copyOf(node).isEnabled = isEnabled != 0; });
}

hipError_t hipGraphNodeGetEnabled(hipGraphExec_t executable, hipGraphNode_t node, unsigned *isEnabled) {
  return api([&] { needed(isEnabled) = graphOf(executable).copyOf(node).isEnabled; });
}
