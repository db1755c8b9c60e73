//! The nodes that wait to be expanded, and the paths to them.

/// A move, as its tree numbers it.
pub type Step = u32;

/// Dead links are dropped when they outnumber the live ones by so much, which makes that cheap.
const LINKS_PER_LIVE_LINK: usize = 16;
const FEWEST_LINKS_TO_SWEEP: usize = 4096;

#[derive(Clone, Copy, Default)]
struct Link {
    /// A place in [`Stack::expanded`], where the root is first.
    parent: u32,
    step: Step,
}

/// A batch mixes nodes of many branches, so there is no one current path. Each node has a link to
/// its parent instead, which keeps nodes small however long the paths are.
pub struct Stack<N> {
    pub(super) nodes: Vec<N>,
    /// One for each node.
    links: Vec<Link>,
    expanded: Vec<Link>,
    /// Where the present batch begins in `expanded`.
    batch: u32,
    sweep_at: usize,
}

impl<N: Clone> Stack<N> {
    /// Adds a child of the node at `parent` in the batch.
    #[inline(always)]
    pub fn push(&mut self, parent: usize, step: Step, node: N) -> &mut N {
        self.links.push(Link { parent: self.batch + parent as u32, step });
        self.nodes.push_mut(node)
    }

    /// Adds a copy of each child's parent, for the caller to make the step in.
    #[inline(always)]
    pub fn push_copies(
        &mut self,
        parents: &[N],
        children: impl Iterator<Item = (usize, Step)> + Clone,
    ) -> &mut [N] {
        let (first, batch) = (self.nodes.len(), self.batch);
        self.nodes.extend(children.clone().map(|(parent, _)| parents[parent].clone()));
        self.links
            .extend(children.map(|(parent, step)| Link { parent: batch + parent as u32, step }));
        &mut self.nodes[first..]
    }

    pub(super) fn new(root: N) -> Self {
        let (nodes, links) = (vec![root], vec![Link::default()]);
        Self { nodes, links, expanded: Vec::new(), batch: 0, sweep_at: FEWEST_LINKS_TO_SWEEP }
    }

    pub(super) fn bytes(&self) -> u64 {
        let links = self.links.capacity() + self.expanded.capacity();
        (self.nodes.capacity() * size_of::<N>() + links * size_of::<Link>()) as u64
    }

    /// Replaces `batch` with so many nodes from the top.
    #[inline]
    pub(super) fn take_batch(&mut self, width: usize, batch: &mut Vec<N>) {
        if self.expanded.len() >= self.sweep_at {
            self.sweep();
        }
        self.batch = self.expanded.len() as u32;
        batch.clear();
        if width == 1 {
            // Much quicker than draining.
            self.expanded.extend(self.links.pop());
            batch.extend(self.nodes.pop());
        } else {
            self.expanded.extend(self.links.drain(self.nodes.len() - width..));
            batch.extend(self.nodes.drain(self.nodes.len() - width..));
        }
    }

    /// Drops all nodes but those at these rising places.
    pub(super) fn keep(&mut self, places: &[usize]) {
        for (new, &old) in places.iter().enumerate() {
            self.nodes.swap(new, old);
            self.links[new] = self.links[old];
        }
        self.nodes.truncate(places.len());
        self.links.truncate(places.len());
    }

    /// Takes all nodes off, to be expanded in order by [`Self::take_batch_of`].
    pub(super) fn take_layer(&mut self) -> std::vec::IntoIter<N> {
        if self.expanded.len() >= self.sweep_at {
            self.sweep();
        }
        self.expanded.append(&mut self.links);
        std::mem::take(&mut self.nodes).into_iter()
    }

    /// Replaces `batch` with up to `width` nodes of a layer, and tells whether there were any.
    pub(super) fn take_batch_of(
        &mut self,
        layer: &mut std::vec::IntoIter<N>,
        width: usize,
        batch: &mut Vec<N>,
    ) -> bool {
        self.batch = (self.expanded.len() - layer.len()) as u32;
        batch.clear();
        batch.extend(layer.take(width));
        !batch.is_empty()
    }

    /// Takes the top node, and appends the steps from the root to it to `path`.
    pub(super) fn pop(&mut self, path: &mut Vec<Step>) -> Option<N> {
        let (link, first) = (self.links.pop()?, path.len());
        if !self.expanded.is_empty() {
            let above =
                |link: &Link| (link.parent > 0).then(|| self.expanded[link.parent as usize]);
            path.extend(std::iter::successors(Some(link), above).map(|link| link.step));
            path[first..].reverse();
        }
        self.nodes.pop()
    }

    /// Drops the links that lead to no waiting node.
    #[cold]
    fn sweep(&mut self) {
        // First a mark on each live link, and then its new place.
        let mut places = vec![0u32; self.expanded.len()];
        for link in &self.links {
            let mut at = link.parent as usize;
            while at > 0 && std::mem::replace(&mut places[at], 1) == 0 {
                at = self.expanded[at].parent as usize;
            }
        }
        let mut kept = 1;
        for at in 1..places.len() {
            if places[at] > 0 {
                let Link { parent, step } = self.expanded[at];
                self.expanded[kept] = Link { parent: places[parent as usize], step };
                places[at] = kept as u32;
                kept += 1;
            }
        }
        self.links.iter_mut().for_each(|link| link.parent = places[link.parent as usize]);
        self.expanded.truncate(kept);
        self.sweep_at = FEWEST_LINKS_TO_SWEEP.max(kept * LINKS_PER_LIVE_LINK);
    }
}
