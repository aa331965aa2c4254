import{h as r,i as t}from"./chunk-6EMFPMVM.js";function o(){let e=t(null);return r(()=>{scrollTo(0,0),e.current?.focus({preventScroll:!0})},[]),e}export{o as a};
