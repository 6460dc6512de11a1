<!-- A figure that counts up. Its text is the whole figure from the start: CSS draws the counting. -->
<script lang="ts">
import { number } from "../../locales/formats.ts";

const { value }: { value: number } = $props();
</script>

<span class="count" style:--to={value}>
  <i aria-hidden="true"></i><span>{number(value)}</span>
</span>

<style>
@property --count {
  syntax: "<integer>";
  inherits: false;
  initial-value: 0;
}
.count {
  position: relative;
}
i {
  position: absolute;
  right: 0;
  visibility: hidden;
  font-style: normal;
  counter-reset: count var(--count);
}
i::before {
  content: counter(count);
}
@media (prefers-reduced-motion: no-preference) {
  .count > * {
    animation: 0.6s 0.3s ease-out backwards;
  }
  .count > i {
    animation-name: count;
  }
  .count > span {
    animation-name: wait;
  }
}
@keyframes count {
  from {
    visibility: visible;
  }
  to {
    --count: var(--to);
    visibility: visible;
  }
}
@keyframes wait {
  from,
  to {
    opacity: 0;
  }
}
</style>
