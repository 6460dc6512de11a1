<!-- `#/settings?bring`: carries the browser's progress into an app that has storage of its own. -->
<script lang="ts">
import { t } from "../locales/index.ts";
import Back from "../parts/controls/Back.svelte";
import Field from "../parts/controls/Field.svelte";
import Scroll from "../parts/Scroll.svelte";
import { route } from "../route.svelte.ts";
import ProfileFile from "../screens/ProfileFile.svelte";
import Join from "../screens/sync/Join.svelte";
import { membership } from "../sync/membership.svelte.ts";
import Way from "./Way.svelte";

let code = $state<string>();

function close(): void {
  code = undefined;
  if (membership.member) route.back();
}
</script>

{#if code}
  {#key code}
    <Join {code} oncode={(typed) => (code = typed)} onclose={close} />
  {/key}
{:else}
  <Scroll title={t("bring.title")}>
    <p>{t("bring.detail")}</p>
    <Way title={t("bring.file.title")} detail={t("bring.file.detail")}>
      <ProfileFile importOnly />
    </Way>
    {#if membership.server}
      <Way title={t("bring.code.title")} detail={t("bring.code.detail")}>
        <Field label={t("sync.code")} action={t("sync.next")} onenter={(typed) => (code = typed)} />
      </Way>
    {/if}
    {#snippet footer()}
      <Back main />
    {/snippet}
  </Scroll>
{/if}
