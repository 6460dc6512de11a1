<!-- A tool's picture, with how many are left. -->
<script lang="ts">
import type { RackButton } from "#generated/protocol.ts";
import { TOOL_PICTURES } from "../../art/images.ts";

/** `left` is null where they are unlimited. */
const { tool, left = null }: { tool: RackButton; left?: number | null } = $props();
</script>

<span class="icon">
  <img src={TOOL_PICTURES[tool]} alt="" draggable="false">
  {#if left !== null}
    <b class={{ none: left === 0 }} data-left>{left}</b>
  {/if}
</span>

<style>
.icon {
  position: relative;
  display: inline-flex;
  flex: none;
}
img {
  width: min(2.5rem, 10.5vh);
  height: min(2.5rem, 10.5vh);
}
b {
  position: absolute;
  top: -0.15rem;
  right: -0.7rem;
  min-width: 1.2rem;
  border-radius: 0.6rem;
  background: var(--pale-gold);
  box-shadow: 0 0 0 1px #5a3c10;
  color: var(--ink);
  font-size: 0.9rem;
  line-height: 1.2rem;
  text-align: center;
}
.none {
  background: #b9aa98;
}
@container window (width < 19rem) {
  img {
    width: 11vw;
    height: 11vw;
  }
  b {
    top: -1vw;
    right: -2vw;
    min-width: 6.5vw;
    font-size: 6vw;
    line-height: 6.5vw;
  }
}
</style>
