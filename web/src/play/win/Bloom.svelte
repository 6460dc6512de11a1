<script lang="ts">
const { grand }: { grand: boolean } = $props();
</script>
<i class={{ grand }}></i>
