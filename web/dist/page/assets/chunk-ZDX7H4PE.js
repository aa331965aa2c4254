import{q as t}from"./chunk-XH45N4F6.js";function o(s,n){let{data:e}=t(n&&`${s}/plan`,{pos:n||""},{insist:!0});return{plan:e?.plans.find(({path:a})=>a.length===0)?.plan,known:!!e}}export{o as a};
